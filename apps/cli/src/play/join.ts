import { once } from 'node:events';
import {
  type GemfallClient,
  GemfallError,
  type AnyMatch,
  type GameInfo,
  type Schemas,
} from '#client';
import { type FoundDeck, placeInFound } from '../deck/deck-file.js';
import { bringsDecks, findDeck } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { explainFaults } from './faults.js';
import type { PlayFlags } from './flags.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';

const CHOICES = {
  join: /^(y|yes|join)$/i,
  leave: /^(n|no|later|q|quit)$/i,
  decline: /^(decline|cancel)$/i,
};

const SEAT_GONE = 'Somebody else has taken the seat.';
const CANCELLED = 'This match was cancelled before it began.';
const WAY_ON = 'Start a match of your own with --open.';

/**
 * Shows the terms of a seat that is on offer, and takes it if the player agrees. Gives the match to
 * go on with, or null if the player would rather not.
 */
export async function considerSeat(
  match: AnyMatch,
  game: GameInfo | undefined,
  flags: PlayFlags,
  {
    client,
    keyboard,
    screen,
  }: { client: GemfallClient<AnyMatch>; keyboard: Keyboard; screen: Screen },
): Promise<AnyMatch | null> {
  const invited = match.status === 'waiting' && match.you === 1;
  const asked = flags.join !== undefined;
  const brings = asked && game !== undefined && bringsDecks(game);
  if (asked && !brings && flags.deck !== undefined) {
    throw new UserError(
      '--deck cannot be used with --join here: the creator of this match set its terms.',
    );
  }
  if (!invited && !(asked && isOpenToCaller(match))) return match;

  const deck =
    brings && flags.deck !== undefined ? await findDeck(client, game, flags.deck) : undefined;
  screen.showOffer(match);
  // A pipe holds moves and no answer, so it agrees by naming --join or --yes.
  if (flags.yes || (asked && !keyboard.interactive)) return join(client, match, deck);
  if (!keyboard.interactive) return match;

  const interrupted = once(keyboard.open().interrupted, 'abort');
  for (;;) {
    const answer = (await keyboard.ask(screen.offerPrompt(match), interrupted))?.trim() ?? 'no';
    if (CHOICES.join.test(answer)) return join(client, match, deck);
    if (invited && CHOICES.decline.test(answer)) return client.cancel(match.id);
    if (CHOICES.leave.test(answer)) break;
  }
  screen.showNotJoined();
  return null;
}

/** False for a player who is seated and has only to play on. Throws if there is no seat to take. */
function isOpenToCaller({ status, seats, you }: AnyMatch): boolean {
  if (status === 'cancelled') throw new UserError([CANCELLED, WAY_ON]);
  if (status !== 'waiting' && you !== null) return false;
  if (status !== 'waiting') throw new UserError([SEAT_GONE, 'Use --resume to watch the match.']);
  if (you === 0)
    throw new UserError('You created this match. Use --resume, or --name to join as someone else.');
  if (seats[1].type !== 'open') throw new UserError(['The seat is kept for someone else.', WAY_ON]);
  return true;
}

/** The seat can go while the player reads the terms. */
async function join(
  client: GemfallClient<AnyMatch>,
  shown: AnyMatch,
  deck: FoundDeck | undefined,
): Promise<AnyMatch> {
  const { id } = shown;
  try {
    // The user's JSON goes out unchecked, as when a match is created.
    return await client
      .join(id, { ...({ deck: deck?.value } as Schemas['JoinRequest']), shown })
      .catch(explainFaults(([field = '', ...path]) => (deck ? placeInFound(deck, path) : field)));
  } catch (error) {
    if (!(error instanceof GemfallError) || ![404, 409].includes(error.status)) throw error;
    const now = await client.read(id).catch(() => null);
    if (now && !isOpenToCaller(now)) return now;
    throw new UserError(['The seat has just been taken, or the match withdrawn.', WAY_ON]);
  }
}
