import type { Seat } from '#match';

/** What a game knows of good play. Both may read a whole imagined state, and draw no chance. */
export interface Guide<State, M extends object> {
  /** The legal move that a seat makes in a playout. */
  policy(state: State, seat: Seat): M;
  /** What a state is worth to the searcher, from 0 to 1, or null to play on. */
  evaluate(state: State): number | null;
}
