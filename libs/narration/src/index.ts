export * from './cast.js';
export * from './narrate.js';
export * from './plain.js';
export * from './printable.js';
export * from './ratings.js';
export * from './refusals.js';
export * from './terms.js';
export * from './tournament.js';
