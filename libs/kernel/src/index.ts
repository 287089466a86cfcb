export * from './background.js';
export * from './command-loop.js';
export * from './idempotency.js';
export * from './topics.js';
