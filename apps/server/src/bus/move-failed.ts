import type { Match, Move, Seat } from '#match';

/** The game's own code has failed on a move, so nothing was stored. */
export class MoveFailed {
  constructor(
    /** Where the match stood, and still stands. */
    readonly match: Pick<Match, 'id' | 'hash'>,
    readonly seat: Seat,
    readonly move: Move,
  ) {}
}
