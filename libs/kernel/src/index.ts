export * from './background.js';
export * from './command-loop.js';
export * from './due-work.js';
export * from './idempotency.js';
export * from './rebuild.js';
export * from './subscription.js';
export * from './topics.js';
