import {
  type AnyMatch,
  type GameInfo,
  type GemfallClient,
  GemfallError,
  type NewOwnMatch,
  type NewSeek,
  type Seek,
} from '#client';
import { explainFaults, explainMissing } from '../connection/refusals.js';
import { bringsDecks, findDeck, placeInFound } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { timingFlagAt, timingIn } from '../timing-flags.js';
import { gemfallCommand } from '../views/command-line.js';
import type { PlayFlags } from './flags.js';
import { chooseOptions } from './game-options.js';
import type { Keyboard } from './keyboard.js';
import { seatingOf } from './seating.js';

/** Offers a rematch or accepts one. If an offer on other terms is in the way, it says how to reach it. */
async function playAgain(
  client: GemfallClient<AnyMatch>,
  id: string,
  flags: PlayFlags,
): Promise<AnyMatch> {
  try {
    return await client.rematch(id).catch(explainMissing(client, id, flags));
  } catch (error) {
    const isBlocked = error instanceof GemfallError && error.code === 'already-offered';
    const offer = isBlocked ? await client.rematchOffer(id) : null;
    if (!offer) throw error;
    const { you, seats } = await client.read(id);
    const [them, offerer] =
      seats.length > 2 ? ['these players', 'Another player'] : ['this player', 'Your opponent'];
    throw new UserError([
      offer.by === you
        ? `You have offered ${them} a rematch on other terms. To wait for it, or cancel it:`
        : `${offerer} has offered a rematch on other terms. To read them, and join or decline:`,
      gemfallCommand(`play --resume ${offer.matchId}`, flags),
    ]);
  }
}

/** A withdrawal that takes longer than this is spoken of. */
const SLOW_MS = 1000;

/** Waits for opponents in a rated match. Null if Ctrl-C ends the wait. */
async function seekMatch(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  flags: PlayFlags,
  keyboard: Keyboard,
): Promise<AnyMatch | null> {
  const { deck: source, seats } = flags;
  if (source !== undefined && !bringsDecks(game))
    throw new UserError(`A rated match of ${game.id} takes no deck of yours. Leave out --deck.`);
  const deck =
    source !== undefined && bringsDecks(game) ? await findDeck(client, game, source) : undefined;
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const terms = { game: game.id, seats, ...timingIn(flags), deck: deck?.value } as NewSeek;
  const { interrupted } = keyboard.open();
  const seek = await client.seeks.create(terms).catch(
    explainFaults(([field = '', ...path]) => {
      if (deck && field === 'deck') return placeInFound(deck, path);
      return flagAt([field, ...path]);
    }),
  );
  const others = (seats ?? game.seats.min) - 1;
  const wanted = others > 1 ? `${others} opponents` : 'an opponent';
  if (seek.status === 'waiting') keyboard.print(`Looking for ${wanted}. Ctrl-C stops looking.`);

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

const FLAG_FOR_FIELD: Readonly<Record<string, string>> = {
  game: 'The game',
  seed: '--seed',
  seats: '--seats',
};

const flagAt = ([field = '', ...path]: readonly string[]): string =>
  timingFlagAt([field, ...path]) ?? FLAG_FOR_FIELD[field] ?? field;

/** Reads the match that the flags name, or creates or seeks one. Null if a seek is given up. */
export async function enterMatch(
  client: GemfallClient<AnyMatch>,
  games: readonly GameInfo[],
  gameId: string,
  flags: PlayFlags,
  keyboard: Keyboard,
): Promise<AnyMatch | null> {
  const { rematch } = flags;
  if (rematch !== undefined) return playAgain(client, rematch, flags);
  const named = flags.resume ?? flags.join;
  if (named !== undefined) return client.read(named).catch(explainMissing(client, named, flags));
  const game = games.find(({ id }) => id === gameId);
  if (game)
    return flags.seek ? seekMatch(client, game, flags, keyboard) : create(client, game, flags);
  throw new UserError(
    `There is no game "${gameId}". Play ${games.map(({ id }) => id).join(' or ')}.`,
  );
}

async function create(
  client: GemfallClient<AnyMatch>,
  game: GameInfo,
  flags: PlayFlags,
): Promise<AnyMatch> {
  const brought = bringsDecks(game);
  const { opponents, seat } = seatingOf(game, flags);
  const hasPeople = opponents.some(({ type }) => type !== 'computer');
  if (brought && hasPeople && flags.opponentDeck !== undefined) {
    throw new UserError('Whoever joins brings their own deck, so leave out --opponent-deck.');
  }
  const chosen = await chooseOptions(brought ? { option: flags.option } : flags, game.decks, seat);
  const mine =
    brought && flags.deck !== undefined ? await findDeck(client, game, flags.deck) : undefined;
  const theirs =
    brought && flags.opponentDeck !== undefined
      ? await findDeck(client, game, flags.opponentDeck)
      : undefined;
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const request = {
    game: game.id,
    deck: mine?.value,
    opponents: opponents.map((one) => (theirs ? { ...one, deck: theirs.value } : one)),
    seat,
    options: chosen.options,
    seed: flags.seed,
    ...timingIn(flags),
    visibility: flags.public ? 'public' : 'private',
  } as NewOwnMatch;
  return client.create(request).catch(
    explainFaults(([field = '', ...path]) => {
      if (field === 'options') return chosen.placeOf(path);
      if (mine && field === 'deck') return placeInFound(mine, path);
      if (field !== 'opponents') return flagAt([field, ...path]);
      const [index, part, ...rest] = path;
      if (theirs && part === 'deck') return placeInFound(theirs, rest);
      return part === 'level' ? '--level' : `--opponent ${flags.opponent?.[Number(index)] ?? ''}`;
    }),
  );
}
