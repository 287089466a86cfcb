export * from './append.js';
export * from './due-matches.js';
export * from './match-log.js';
export { dueAt, heldBy, NewerProjectionError, type Snapshot } from './projection.js';
export * from './rebuild.js';
