export type { Card, Faction, Leader, Unit } from './card.js';
export type { GwentFullEvent } from './events.js';
export { gwentFull } from './gwent-full.js';
export type { Loadout } from './loadout.js';
export type { GwentFullMove } from './move.js';
export type { GwentFullOptions } from './options.js';
export type { GwentFullState } from './state.js';
export type { GwentFullView } from './view.js';
