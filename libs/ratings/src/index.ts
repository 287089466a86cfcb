export * from './glicko.js';
export * from './ladder.js';
