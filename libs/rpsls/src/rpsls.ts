import {
  type ForwardModel,
  type Game,
  knowsSecretsOf,
  pairOf,
  pick,
  type Random,
  randomLevel,
  type Situation,
  type Viewer,
} from '#two-seats';
import { draw } from './drawing.js';
import { expert } from './expert.js';
import { HOW_TO_PLAY } from './how-to-play.js';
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

/** Both seats throw at once, for a set number of rounds. */
export const rpsls: Game<RpslsOptions, RpslsState, RpslsMove, RpslsEvent, RpslsView> = {
  id: 'rpsls',
  rulesVersion: 1,
  name: 'Rock, paper, scissors, lizard, Spock',
  stateVersion: 1,
  catalogue: {
    rules: HOW_TO_PLAY,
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
  draw,
  redact,
  moveIn: ({ type, data }) =>
    type === 'ShapeThrown' ? { seat: data.seat, move: { type: 'throw', shape: data.shape } } : null,
};

/** Everyone sees who has thrown. Only its seat sees what. */
function view({ round, score, throws, rounds }: RpslsState, viewer: Viewer): RpslsView {
  return {
    round,
    score,
    thrown: pairOf((seat) => throws[seat] !== null),
    yourShape: viewer.seat === null ? null : throws[viewer.seat],
    shapes: pairOf((seat) => (knowsSecretsOf(viewer, seat) ? throws[seat] : null)),
    rounds,
  };
}

/** A throw is only ever made public by the `RoundEnded` that follows it. */
function redact({ type, data }: RpslsEvent, viewer: Viewer): object | null {
  switch (type) {
    case 'ShapeThrown':
      return knowsSecretsOf(viewer, data.seat) ? null : { seat: data.seat };
    case 'RoundStarted':
    case 'RoundEnded':
      return null;
  }
}

/** All that a seat has to guess is a shape that the other has already thrown. */
function modelFor(
  { view, options }: Situation<RpslsOptions, RpslsView, RpslsMove>,
  random: Random,
): ForwardModel<RpslsState, RpslsMove> {
  const { round, score, rounds, thrown, shapes } = view;
  return {
    imagine() {
      const throws = pairOf((seat) => shapes[seat] ?? (thrown[seat] ? pick(random, SHAPES) : null));
      return { mostRounds: options.rounds, round, throws, score, rounds };
    },
    toMove,
    legalMoves,
    play: (state, seat, move) => decide(state, seat, move).state,
    result,
  };
}
