export * from './games.js';
export * from './verify.js';
