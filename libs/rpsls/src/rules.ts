import {
  Draft,
  leaderOf,
  type Pair,
  type Seat,
  SEATS,
  type Transition,
  withSeat,
} from '#two-seats';
import type { PlayedRound, RpslsEvent, RpslsMove, RpslsOptions } from './schemas.js';
import { clash, type Shape, SHAPES } from './shapes.js';

/** All that is known of a match, hidden throws included. */
export interface RpslsState {
  readonly mostRounds: number;
  /** 0 until the first round starts. */
  readonly round: number;
  /** This round's throws. Each is a secret until the other is in. */
  readonly throws: Pair<Shape | null>;
  readonly score: Pair<number>;
  readonly rounds: readonly PlayedRound[];
}

type Decided = Transition<RpslsState, RpslsEvent>;

/** The position before round 1. */
export function setUp({ rounds }: RpslsOptions): RpslsState {
  return { mostRounds: rounds, round: 0, throws: [null, null], score: [0, 0], rounds: [] };
}

/** There is nothing to deal, so round 1 just starts. */
export function start(state: RpslsState): Decided {
  const draft = new Draft(state, evolve);
  draft.record({ type: 'RoundStarted', data: { round: 1 } });
  return draft;
}

/** The second throw of a round ends it, and starts the next unless the match is decided. */
export function decide(state: RpslsState, seat: Seat, { shape }: RpslsMove): Decided {
  const draft = new Draft(state, evolve);
  draft.record({ type: 'ShapeThrown', data: { seat, shape } });
  const {
    round,
    throws: [first, second],
  } = draft.state;
  if (first === null || second === null) return draft;

  draft.record({
    type: 'RoundEnded',
    data: { round, shapes: [first, second], ...clash(first, second) },
  });
  if (result(draft.state) === null)
    draft.record({ type: 'RoundStarted', data: { round: round + 1 } });
  return draft;
}

/** Applies an event. It decides nothing. */
export function evolve(state: RpslsState, { type, data }: RpslsEvent): RpslsState {
  switch (type) {
    case 'RoundStarted':
      return { ...state, round: data.round, throws: [null, null] };
    case 'ShapeThrown':
      return { ...state, throws: withSeat(state.throws, data.seat, data.shape) };
    case 'RoundEnded': {
      const { shapes, winner, verdict } = data;
      const score =
        winner === null ? state.score : withSeat(state.score, winner, state.score[winner] + 1);
      return { ...state, score, rounds: [...state.rounds, { shapes, winner, verdict }] };
    }
  }
}

/** The seats that have yet to throw in this round. */
export function toMove({ throws }: RpslsState): Seat[] {
  return SEATS.filter((seat) => throws[seat] === null);
}

/** Any shape may be thrown in any round. */
export function legalMoves({ round }: RpslsState): RpslsMove[] {
  return SHAPES.map((shape) => ({ type: 'throw', shape, round }));
}

/** The match ends after its last round, or as soon as the leader cannot be caught. */
export function result({ score, rounds, mostRounds }: RpslsState): { winner: Seat | null } | null {
  const left = mostRounds - rounds.length;
  return left === 0 || Math.abs(score[0] - score[1]) > left ? { winner: leaderOf(score) } : null;
}
