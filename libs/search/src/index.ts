export * from './budget.js';
export type { ForwardModel } from '#match';
export * from './search.js';
