// `gemfall/game`: what the author of a game needs. Every game imports it, so it stays clear of the
// server's libraries and of Node's own.
export type { Board, Showing } from './board.js';
export { defineGame } from './define-game.js';
export type { Chance, GameDefinition, Move, Result, Seat } from './definition.js';
export { given, givenStart } from './test-kit.js';
export type { Scene } from './test-kit.js';
