export * from './counting.js';
export * from './glicko.js';
export * from './ladder.js';
