// The forward model: the rules themselves, run on positions that a seat can only guess at.
import { type ForwardModel, isRefusal, type Random, type Seat } from '#two-seats';
import { decide } from './decide.js';
import { imagine, type Knowledge } from './imagine.js';
import { legalMoves } from './legal-moves.js';
import type { GwentFullMove } from './move.js';
import { result, toMove } from './phases.js';
import type { GwentFullState } from './state.js';

/** The game as one seat can play it out in its head, with luck of its own. */
export function modelFor(
  knowledge: Knowledge,
  random: Random,
): ForwardModel<GwentFullState, GwentFullMove> {
  const deal = imagine(knowledge);
  return {
    imagine: () => deal(random),
    toMove,
    legalMoves: (state, seat) => (toMove(state).includes(seat) ? legalMoves(state, seat) : []),
    play: (state, seat, move) => play(state, seat, move, random),
    result,
  };
}

/** The position after a legal move. The old position stays as it was. */
export function play(
  state: GwentFullState,
  seat: Seat,
  move: GwentFullMove,
  random: Random,
): GwentFullState {
  const outcome = decide(state, seat, move, () => random);
  if (isRefusal(outcome)) throw new RangeError(outcome.reason);
  return outcome.state;
}
