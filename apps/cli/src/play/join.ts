import { once } from 'node:events';
import {
  type GemfallClient,
  GemfallError,
  type AnyMatch,
  type GameInfo,
  type Schemas,
} from '#client';
import { bringsDecks, findDeck, type FoundDeck, placeInFound } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import {
  explainFaults,
  explainMissing,
  INVITATIONS,
  isNotFound,
  WAY_ON,
} from '../connection/refusals.js';
import type { PlayFlags } from './flags.js';
import { commandIn } from './commands.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';
import { isInvited } from './standing.js';

const CHOICES = {
  join: /^(y|yes|join)$/i,
  leave: /^(n|no|later|q|quit)$/i,
  decline: /^(decline|cancel)$/i,
};

const CANCELLED = {
  ...INVITATIONS,
  'game-fault': 'The match was called off, for a fault in its game.',
};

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
  const invited = isInvited(match);
  const asked = flags.join !== undefined;
  const brings = asked && game !== undefined && bringsDecks(game);
  if (asked && !brings && flags.deck !== undefined) {
    throw new UserError(
      '--deck cannot be used with --join here: the creator of this match set its terms.',
    );
  }
  if (!invited && !(asked && (await isOpenToCaller(client, match)))) return match;

  const deck =
    brings && flags.deck !== undefined ? await findDeck(client, game, flags.deck) : undefined;
  screen.showOffer(match);
  // A pipe holds moves and no answer, so it agrees by naming --join or --yes.
  if (flags.yes || (asked && !keyboard.interactive)) return join(client, match, deck, flags);
  if (!keyboard.interactive) return match;

  const interrupted = once(keyboard.open().interrupted, 'abort');
  for (;;) {
    const answer = (await keyboard.ask(screen.offerPrompt(match), interrupted))?.trim() ?? 'no';
    if (CHOICES.join.test(answer)) return join(client, match, deck, flags);
    if (invited && CHOICES.decline.test(answer)) return client.cancel(match.id);
    if (CHOICES.leave.test(answer)) break;
    if (commandIn(answer, match) === 'rules') screen.showRules(match);
  }
  screen.showNotJoined();
  return null;
}

/** False for a player who is seated and has only to play on. Throws if there is no seat to take. */
async function isOpenToCaller(client: GemfallClient<AnyMatch>, match: AnyMatch): Promise<boolean> {
  const { id, status, seats, you, host } = match;
  if (status === 'cancelled') {
    const events = await client.events(id);
    const last = events.find((event) => event.type === 'MatchCancelled');
    // One that had begun was no invitation any more, and may have been a tournament's.
    const hadBegun = events.some((event) => event.type === 'MatchStarted');
    if (hadBegun && last?.data.reason === 'called-off')
      throw new UserError(['The match was called off.', WAY_ON]);
    if (last) throw new UserError([CANCELLED[last.data.reason], WAY_ON]);
  }
  if (status !== 'waiting' && you !== null) return false;
  if (status !== 'waiting')
    throw new UserError([
      seats.length === 2 ? 'Both seats are taken.' : 'Every seat is taken.',
      'Use --resume to watch the match.',
    ]);
  if (you === host)
    throw new UserError('You created this match. Use --resume, or --name to join as someone else.');
  if (you !== null) return isInvited(match);
  if (seats.every(({ type }) => type !== 'open'))
    throw new UserError(['The seat is kept for someone else.', WAY_ON]);
  return true;
}

/** The seat can go while the player reads the terms. */
async function join(
  client: GemfallClient<AnyMatch>,
  shown: AnyMatch,
  deck: FoundDeck | undefined,
  flags: PlayFlags,
): Promise<AnyMatch> {
  const { id } = shown;
  try {
    // The user's JSON goes out unchecked, as when a match is created.
    return await client
      .join(id, { ...({ deck: deck?.value } as Schemas['JoinRequest']), shown })
      .catch(explainFaults(([field = '', ...path]) => (deck ? placeInFound(deck, path) : field)));
  } catch (error) {
    if (!(error instanceof GemfallError && error.status === 409))
      return explainMissing(client, id, flags)(error);
    // A private match is out of sight once another player has the seat.
    const now = await client.read(id).catch((unread: unknown) => {
      throw isNotFound(unread) ? new UserError(['The seat has just been taken.', WAY_ON]) : unread;
    });
    if (await isOpenToCaller(client, now)) throw error;
    return now;
  }
}
