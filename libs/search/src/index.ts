export * from './budget.js';
export type { ForwardModel } from '#match';
export * from './guided-search.js';
export * from './search.js';
