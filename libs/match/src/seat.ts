import { z } from 'zod';
import { MOST_SEATS } from '#ranking';

export const seatSchema = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1)
  .meta({ id: 'Seat' });
/** A place at a match, counted from 0. */
export type Seat = number;

/** The seats whose values pass a test, in rising order. */
export function seatsWhere<T>(
  bySeat: readonly T[],
  holds: (value: T, seat: Seat) => boolean,
): Seat[] {
  return bySeat.map((value, seat) => (holds(value, seat) ? seat : -1)).filter((seat) => seat >= 0);
}

/** Whose eyes a view or an event is built for. */
export interface Viewer<S extends Seat = Seat> {
  readonly seat: S | null;
  /** Who is in that seat, if that is known. Someone else may have held it while the match waited. */
  readonly playerId?: string | null;
  /** True only for a match that is over, whose play has no secrets. */
  readonly seesAll: boolean;
  /** True once play has started, from when the lists of the decks that were brought are open. */
  readonly seesDecks?: boolean;
}

export const SPECTATOR: Viewer<never> = { seat: null, seesAll: false };

export function seatViewer<S extends Seat>(seat: S | null): Viewer<S> {
  return { seat, seesAll: false };
}

export function knowsSecretsOf(viewer: Viewer, seat: Seat): boolean {
  return viewer.seesAll || viewer.seat === seat;
}
