// A match's set-up, and what follows from it: its chance and its opening position. A set-up is not
// whole until play starts, since the joiner may still bring a deck, and entropy.
import { hmacHex } from '#sha256';
import { canonicalJson } from './chain.js';
import type { Joining, Setup } from './events.js';
import type { Game, Packer } from './game.js';
import { type Chance, chanceFrom } from './random.js';
import { withSeat } from './seat.js';

/** The set-up with what the joiner brought. If that is nothing, it is the very same object. */
export function afterJoining(setup: Setup, joining: Joining): Setup {
  const { formatVersion = setup.formatVersion, loadout, entropy } = joining;
  if (loadout === undefined && entropy === undefined) return setup;
  return {
    ...setup,
    formatVersion,
    joinerEntropy: entropy,
    loadouts: setup.loadouts && withSeat(setup.loadouts, joining.seat, loadout ?? null),
    rated: setup.rated && (loadout?.ranked ?? true),
  };
}

/** The set-up that play starts on, whose options show both decks. */
export function settled({ decks }: Game, setup: Setup): Setup {
  if (!decks) return setup;
  const [first, second] = setup.loadouts ?? [];
  if (!first || !second) throw new RangeError('Play cannot start until each seat has a deck.');
  return { ...setup, options: decks.settle(setup.options, [first, second]) };
}

/** Options as a creator gives them: without the decks that `settled` puts in. */
export function unsettled({ decks }: Game, options: object): object {
  if (!decks) return options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => name !== 'decks'));
}

/** True if options that a creator gave hold what only `settled` may put in. */
export function presetsDecks({ decks }: Game, options: object): boolean {
  return decks !== undefined && (Reflect.get(options, 'decks') ?? null) !== null;
}

type Sources = Pick<Setup, 'seed' | 'entropy' | 'joinerEntropy'>;

/**
 * What all of a match's chance is drawn from: the seed, mixed with any entropy that the players
 * brought. JSON keeps the two texts apart, and tells an empty one from none.
 */
export function chanceKeyOf({ seed, entropy, joinerEntropy }: Sources): string {
  if (entropy === undefined && joinerEntropy === undefined) return seed;
  const both = canonicalJson([entropy ?? null, joinerEntropy ?? null]);
  return hmacHex(seed, `gemfall/entropy/${both}`);
}

/** The chance of one match. */
export function chanceOf(sources: Sources): Chance {
  return chanceFrom(chanceKeyOf(sources));
}

/** What follows from a match's set-up alone, once that is settled. */
interface Opening {
  /** The board before the first deal. It comes straight from the seed, and no event records it. */
  readonly board: object;
  readonly packer: Packer;
}

export const AS_IT_IS: Packer = { pack: (state) => state, unpack: (json) => json };

// Every move is packed against its opening. Without this cache, a server makes a quarter fewer moves.
const openings = new WeakMap<Setup, Opening>();

export function openingOf(game: Game, setup: Setup): Opening {
  let opening = openings.get(setup);
  if (!opening) {
    const board = game.setUp(setup.options, chanceOf(setup));
    opening = { board, packer: game.packerFor?.(board) ?? AS_IT_IS };
    openings.set(setup, opening);
  }
  return opening;
}
