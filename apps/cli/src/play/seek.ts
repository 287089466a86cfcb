import type { AnyMatch, GameInfo, GemfallClient, NewSeek } from '#client';
import { placeInFound } from '../deck/deck-file.js';
import { bringsDecks, findDeck } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { explainFaults } from './faults.js';
import type { PlayFlags } from './flags.js';
import type { Keyboard } from './keyboard.js';

/** Waits for an opponent in a rated match. Null if Ctrl-C withdraws the seek first. */
export async function seekMatch(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  flags: PlayFlags,
  keyboard: Keyboard,
): Promise<AnyMatch | null> {
  const { deck: source, turnSeconds } = flags;
  if (source !== undefined && !bringsDecks(game))
    throw new UserError(`A rated match of ${game.id} takes no deck of yours. Leave out --deck.`);
  const deck =
    source !== undefined && bringsDecks(game) ? await findDeck(client, game, source) : undefined;
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const terms = { game: game.id, turnSeconds, deck: deck?.value } as NewSeek;
  const { interrupted } = keyboard.open();
  const seek = await client.seeks.create(terms).catch(
    explainFaults(([field = '', ...path]) => {
      if (deck && field === 'deck') return placeInFound(deck, path);
      return field === 'turnSeconds' ? '--turn-seconds' : field;
    }),
  );
  if (seek.status === 'waiting') keyboard.print('Looking for an opponent. Ctrl-C stops looking.');

  const { status, matchId } = await client.seeks.outcomeOf(seek, { signal: interrupted });
  if (matchId !== null) return client.read(matchId);
  if (!interrupted.aborted) throw new UserError(`Your seek ended with no match: it is ${status}.`);
  keyboard.print('You have stopped looking.');
  return null;
}
