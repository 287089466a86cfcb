import { type ForwardModel, pairOf, pick, type Random, type Situation } from '#match';
import { decide, legalMoves, result, type RpslsState, toMove } from './rules.js';
import type { RpslsMove, RpslsOptions, RpslsView } from './schemas.js';
import { SHAPES } from './shapes.js';

/** All that a seat has to guess is a shape that the other has already thrown. */
export function modelFor(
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
