export * from './check/check-game.js';
export * from './check/report.js';
export * from './author-errors.js';
export * from './open-rulebook.js';
export * from './time-limit.js';
