export * from './card-game.js';
export * from './feature-list.js';
export * from './judge.js';
export * from './network.js';
export * from './search.js';
