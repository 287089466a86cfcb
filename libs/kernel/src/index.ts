export * from './background.js';
export * from './topics.js';
