import { z } from 'zod';

export const SEATS = [0, 1] as const;
export const seatSchema = z.literal(SEATS).meta({ id: 'Seat', type: 'integer' });
/** One of the two places at a match. */
export type Seat = z.infer<typeof seatSchema>;

/** One value for each seat, indexed by seat. */
export type Pair<T> = readonly [T, T];

export function pairSchema<T>(item: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([item, item]);
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function pairOf<T>(valueFor: (seat: Seat) => T): Pair<T> {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** The seat with the higher number, or null when they are level. */
export function leaderOf([first, second]: Pair<number>): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** Whose eyes a view or an event is built for. */
export interface Viewer {
  readonly seat: Seat | null;
  /** True only for a match that is over, whose play has no secrets. */
  readonly seesAll: boolean;
  /** True once play has started, from when the lists of the decks that were brought are open. */
  readonly seesDecks?: boolean;
}

export const SPECTATOR: Viewer = { seat: null, seesAll: false };

export function seatViewer(seat: Seat | null): Viewer {
  return { seat, seesAll: false };
}

export function knowsSecretsOf(viewer: Viewer, seat: Seat): boolean {
  return viewer.seesAll || viewer.seat === seat;
}
