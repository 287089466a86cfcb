import { chanceOf } from './entropy.js';
import type { Setup } from './events.js';
import type { Game, Packer } from './game.js';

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
