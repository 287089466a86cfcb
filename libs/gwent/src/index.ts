export type { Card, Unit, Weather } from './card.js';
export type { GwentEvent } from './events.js';
export { gwent } from './gwent.js';
export { gwentModel } from './model.js';
export type { GwentMove } from './moves.js';
export type { GwentOptions } from './options.js';
export type { GwentState } from './state.js';
export type { GwentView } from './view.js';
