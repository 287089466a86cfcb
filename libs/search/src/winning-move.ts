import type { ForwardModel, Seat } from '#match';
import type { Budget } from './budget.js';
import { MoveKeys } from './move-keys.js';

/** A move must win in this many imagined states running, so that a lucky one does not pass. */
const TRIALS = 100;

/**
 * A move that wins on the spot. With many moves or few steps the tree could overlook it, so this
 * look costs no steps and cannot be hurried. Only the clock ends it early.
 */
export function winningMove<State, M extends object>(
  model: ForwardModel<State, M>,
  seat: Seat,
  legalMoves: readonly M[],
  budget: Budget,
): M | undefined {
  const winsIn = (state: State, move: M): boolean =>
    model.result(model.play(state, seat, move))?.winner === seat;

  const keys = new MoveKeys();
  let winners = legalMoves;
  for (let trial = 0; trial < TRIALS && winners.length > 0; trial++) {
    const state = model.imagine();
    if (model.result(state) || !model.toMove(state).includes(seat)) return undefined;
    const legal = new Set(model.legalMoves(state, seat).map((move) => keys.of(move)));
    const survivors: M[] = [];
    for (const move of winners) {
      if (budget.isOverdue()) return survivors[0] ?? (trial > 0 ? move : undefined);
      if (legal.has(keys.of(move)) && winsIn(state, move)) survivors.push(move);
    }
    winners = survivors;
  }
  return winners[0];
}
