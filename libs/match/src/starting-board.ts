import type { Setup } from './events.js';
import type { Game } from './game.js';
import { chanceFrom } from './random.js';

const boards = new WeakMap<Setup, object>();

/** The board before the first deal. Drawing it from the seed is costly, so it is done once for a setup. */
export function startingBoard(game: Game, setup: Setup): object {
  const board = boards.get(setup) ?? game.setUp(setup.options, chanceFrom(setup.seed));
  boards.set(setup, board);
  return board;
}
