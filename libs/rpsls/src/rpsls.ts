import { type Game, randomLevel } from '#match';
import { expert } from './expert.js';
import { modelFor } from './model.js';
import {
  decide,
  evolve,
  legalMoves,
  result,
  type RpslsState,
  setUp,
  start,
  toMove,
} from './rules.js';
import {
  eventSchema,
  moveSchema,
  optionsSchema,
  type RpslsEvent,
  type RpslsMove,
  type RpslsOptions,
  type RpslsView,
  viewSchema,
} from './schemas.js';
import { RULES, SHAPES } from './shapes.js';
import { redact, view } from './view.js';

/** Both seats throw at once, for a set number of rounds. */
export const rpsls: Game<RpslsOptions, RpslsState, RpslsMove, RpslsEvent, RpslsView> = {
  id: 'rpsls',
  rulesVersion: 1,
  name: 'Rock, paper, scissors, lizard, Spock',
  stateVersion: 1,
  catalogue: {
    beats: SHAPES.flatMap((shape) =>
      RULES.filter(([winner]) => winner === shape).map(([winner, verb, loser]) => ({
        winner,
        verb,
        loser,
      })),
    ),
  },
  levels: { basic: randomLevel, random: randomLevel, expert },
  model: modelFor,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  isFair: () => true,
  setUp,
  start,
  decide,
  evolve,
  round: ({ round }) => round,
  toMove,
  legalMoves,
  result,
  view,
  redact,
  moveIn: ({ type, data }) =>
    type === 'ShapeThrown' ? { seat: data.seat, move: { type: 'throw', shape: data.shape } } : null,
};
