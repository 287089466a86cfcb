export * from './append.js';
export * from './due-matches.js';
export * from './match-log.js';
export { heldBy } from './projection.js';
export { NewerProjectionError, Snapshots } from './snapshots.js';
export * from './rebuild.js';
