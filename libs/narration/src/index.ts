export * from './cast.js';
export * from './gwent.js';
export * from './narrate.js';
export * from './printable.js';
export type { Told } from './told.js';
export * from './rpsls.js';
