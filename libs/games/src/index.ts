export type { Bot, Briefing, PastMove } from './bots.js';
export * from './games.js';
export * from './verify.js';
export { unusable } from './proof/kept.js';
export { readKeys } from './proof/receipt.js';
export { claimedSetup, isBuiltIn, rulebookWith } from './rules-at-hand.js';
