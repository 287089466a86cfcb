export * from './faults.js';
export * from './json.js';
export * from './shape.js';
