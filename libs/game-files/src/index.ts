export * from './check/check-game.js';
export * from './check/report.js';
export * from './author-errors.js';
export { buildBundle, type Bundle, useBundle } from './bundle-game.js';
export { type LoadedGame, loadGame } from './load-game.js';
export * from './open-rulebook.js';
export * from './time-limit.js';
