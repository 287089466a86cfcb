export * from './check/check-game.js';
export * from './check/report.js';
export * from './check/sample-report.js';
export * from './check/vet-games.js';
export * from './game-file-error.js';
export * from './open-rulebook.js';
export * from './sources.js';
export * from './thrown.js';
