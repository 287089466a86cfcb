// A match's set-up, and what follows from it: its chance and its opening position. A set-up is not
// whole until play starts, since a joiner may still bring a deck, and entropy.
import { hmacHex } from '#sha256';
import { canonicalJson } from './chain.js';
import type { CallOffReason, Setup } from './events.js';
import { FIRST_FORMAT_TO_CALL_OFF, isWinnerOnly, raisedTo } from './formats.js';
import type { Game, Packer } from './game.js';
import { teamsOf } from './match.js';
import { below, type Chance, chanceFrom } from './random.js';
import type { Seat } from './seat.js';
import { entropiesOf } from './seating.js';

/** Nothing of a match that is called off counts. */
export function afterCallOff(setup: Setup, reason: CallOffReason): Setup {
  return { ...raisedTo(setup, FIRST_FORMAT_TO_CALL_OFF[reason]), rated: false };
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

/** The seed, mixed with any entropy. JSON keeps the texts apart, and tells an empty one from none. */
function mixed(seed: string, entropies: readonly (string | undefined)[]): string {
  if (entropies.every((entropy) => entropy === undefined)) return seed;
  const all = canonicalJson(entropies.map((entropy) => entropy ?? null));
  return hmacHex(seed, `gemfall/entropy/${all}`);
}

/** What all of a match's chance is drawn from: the seed, and the entropy of each seat. */
export function chanceKeyOf(setup: Setup): string {
  return mixed(setup.seed, entropiesOf(setup));
}

const chances = new WeakMap<Setup, Chance>();

/** The chance of one match. Each move asks for it several times. */
export function chanceOf(setup: Setup): Chance {
  let chance = chances.get(setup);
  if (!chance) chances.set(setup, (chance = chanceFrom(chanceKeyOf(setup))));
  return chance;
}

/** The seat of a creator who leaves it to chance. Nobody else has brought entropy yet. */
export function drawnSeat({ seed, entropy }: Pick<Setup, 'seed' | 'entropy'>, seats: number): Seat {
  return below(chanceFrom(mixed(seed, [entropy]))('seat'), seats);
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
    const table = { teams: teamsOf(setup), winnerOnly: isWinnerOnly(setup) };
    const board = game.setUp(setup.options, chanceOf(setup), table);
    opening = { board, packer: game.packerFor?.(board) ?? AS_IT_IS };
    openings.set(setup, opening);
  }
  return opening;
}
