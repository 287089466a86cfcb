import type { Seat } from './seat.js';

/**
 * A game as one seat can play it out in its head. The model holds that seat's view and some luck
 * of its own, and never the real state or the match's seed, so nothing built on it can cheat.
 * No function changes a state, and moves are plain JSON.
 */
export interface ForwardModel<State, M extends object> {
  /** A whole state that fits the view, with the hidden parts made up afresh at each call. */
  imagine(): State;
  toMove(state: State): readonly Seat[];
  legalMoves(state: State, seat: Seat): readonly M[];
  /** Takes only a move that is legal in this state. Chance may fall differently at each call. */
  play(state: State, seat: Seat, move: M): State;
  result(state: State): { readonly winner: Seat | null } | null;
}
