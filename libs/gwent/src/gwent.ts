import { type Game, randomLevel } from '#match';
import { BUILT_IN_DECKS, DECK_IDS } from './built-in-decks.js';
import { draw } from './drawing.js';
import { rowsReachedBy } from './effects/effect.js';
import { EFFECT_NAMES, EFFECTS } from './effects/registry.js';
import { eventSchema, type GwentEvent, redact } from './events.js';
import { evolve } from './evolve.js';
import { HOW_TO_PLAY } from './how-to-play.js';
import { basic } from './levels/basic.js';
import { expert } from './levels/expert.js';
import { modelFor } from './model.js';
import { decide, type GwentMove, legalMoves, moveIn, moveSchema, start } from './moves.js';
import { type GwentOptions, isFair, optionsAsMeant, optionsSchema, swapSeats } from './options.js';
import { packerFor } from './packing.js';
import { phaseOf } from './phases.js';
import { result } from './rounds.js';
import { type GwentState, setUp } from './state.js';
import { type GwentView, view, viewSchema } from './view.js';

/** A simplified Gwent: best of three rounds, with one hand of cards to last through them. */
export const gwent: Game<GwentOptions, GwentState, GwentMove, GwentEvent, GwentView> = {
  id: 'gwent',
  rulesVersion: 1,
  name: 'Gwent',
  stateVersion: 1,
  catalogue: {
    rules: HOW_TO_PLAY,
    decks: DECK_IDS.map((id) => ({ id, ...BUILT_IN_DECKS[id] })),
    effects: EFFECT_NAMES.map((id) => {
      const { on, description } = EFFECTS[id];
      return { id, on, description, rows: on === 'weather' ? rowsReachedBy(EFFECTS[id]) : [] };
    }),
  },
  levels: { basic, random: randomLevel, expert },
  model: modelFor,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  optionsAsMeant,
  isFair,
  swapSeats,
  setUp,
  packerFor,
  start,
  decide,
  evolve,
  round: ({ round }) => round,
  toMove: (state) => phaseOf(state).toMove(state),
  legalMoves,
  result,
  view,
  draw,
  redact,
  moveIn,
};
