import { type Seat, SEATS } from '#match';

/** What the seats of a rated match did, and how it ended. */
export interface Conduct {
  readonly winner: Seat | null;
  readonly moved: ReadonlySet<Seat>;
  /** Who showed in another way that they were there: they joined the match, sought it or resigned. */
  readonly attended: ReadonlySet<Seat>;
}

/**
 * Whoever was there may have seen their hand, so they cannot leave for free. Whoever was never there
 * neither loses nor draws.
 */
export function counts({ winner, moved, attended }: Conduct): boolean {
  return SEATS.every((seat) => seat === winner || moved.has(seat) || attended.has(seat));
}

/** The rule that stays with a match which ended before the cut-over. */
export function countsBeforeCutOver({ moved }: Conduct): boolean {
  return SEATS.every((seat) => moved.has(seat));
}
