import type { AnyMatch, GameInfo, GemfallClient, NewSeek, Seek } from '#client';
import { placeInFound } from '../deck/deck-file.js';
import { bringsDecks, findDeck } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { gemfallCommand } from '../views/command-line.js';
import { explainFaults } from './faults.js';
import type { PlayFlags } from './flags.js';
import type { Keyboard } from './keyboard.js';

/** A withdrawal that takes longer than this is spoken of. */
const SLOW_MS = 1000;

/** Waits for an opponent in a rated match. Null if Ctrl-C ends the wait. */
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

  const { status, matchId } = await outcomeOf(client, seek, keyboard);
  if (!interrupted.aborted) {
    if (matchId !== null) return client.read(matchId);
    throw new UserError(`Your seek ended with no match: it is ${status}.`);
  }
  if (matchId === null) keyboard.print('You have stopped looking.');
  else {
    keyboard.print('An opponent came first, and the clock is running. To play or resign:');
    keyboard.print(gemfallCommand(`play --resume ${matchId}`, flags));
  }
  return null;
}

/** Only the server can say whether an opponent came before Ctrl-C, so an outage is waited out. */
async function outcomeOf(
  client: GemfallClient<AnyMatch>,
  seek: Seek,
  keyboard: Keyboard,
): Promise<Seek> {
  const { interrupted } = keyboard;
  let timer: NodeJS.Timeout | undefined;
  const explainDelay = (): void => {
    timer = setTimeout(() => {
      keyboard.print('Asking the server whether an opponent came first. Ctrl-C leaves anyway.');
      keyboard.close();
    }, SLOW_MS);
  };
  interrupted.addEventListener('abort', explainDelay);
  try {
    return await client.seeks.outcomeOf(seek, { signal: interrupted });
  } finally {
    interrupted.removeEventListener('abort', explainDelay);
    clearTimeout(timer);
  }
}
