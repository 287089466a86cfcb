export type { Bot } from './bots.js';
export * from './games.js';
export * from './verify.js';
