import type { Seat } from '#match';
import type { Board } from '../effects/effect.js';

/** What a faction gives its seat. */
export interface Perk {
  readonly description: string;
  /** Neither of these two counts if both seats have it. */
  readonly picksStarter?: true;
  readonly winsTies?: true;
  /** Called if the match goes on, while the board is still as the round left it. */
  afterRound?(board: Board, seat: Seat, winner: Seat | null): void;
  asRoundStarts?(board: Board, seat: Seat): void;
}
