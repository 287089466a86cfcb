import { type Game, randomLevel, seatOfTwo } from '#two-seats';
import { deckCatalogue } from './catalogue/listing.js';
import { setUp } from './deal.js';
import { decide, start } from './decide.js';
import { decks } from './decks/decks.js';
import { draw } from './drawing.js';
import { eventSchema, type GwentFullEvent } from './events.js';
import { evolve } from './evolve.js';
import { HOW_TO_PLAY } from './how-to-play.js';
import { legalMoves } from './legal-moves.js';
import { basic } from './levels/basic.js';
import { expert } from './levels/expert.js';
import { modelFor } from './model.js';
import { type GwentFullMove, moveIn, moveSchema } from './move.js';
import { type GwentFullOptions, isFair, optionsSchema, swapSeats } from './options.js';
import { packerFor } from './packing.js';
import { phaseOf, result, toMove } from './phases.js';
import type { GwentFullState } from './state.js';
import { type GwentFullView, redact, view, viewSchema } from './view.js';

/** The whole game: heroes, spies, medics, leaders and factions, with a deck from each player. */
export const gwentFull: Game<
  GwentFullOptions,
  GwentFullState,
  GwentFullMove,
  GwentFullEvent,
  GwentFullView
> = {
  id: 'gwent-full',
  rulesVersion: 1,
  name: 'Full Gwent',
  stateVersion: 1,
  catalogue: { ...deckCatalogue, rules: HOW_TO_PLAY },
  // The redraw is one turn for both, so neither can stretch the other's time, or their own.
  sharesClock: (state) => phaseOf(state) === 'redraw',
  decks,
  levels: { basic, random: randomLevel, expert },
  model: (situation, random) => modelFor({ ...situation, seat: seatOfTwo(situation.seat) }, random),
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  isFair,
  swapSeats,
  setUp,
  packerFor,
  start,
  decide,
  evolve,
  round: ({ round }) => round,
  toMove,
  legalMoves,
  result,
  view,
  draw,
  redact,
  moveIn,
};
