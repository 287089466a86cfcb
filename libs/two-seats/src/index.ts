// `#match` as the built-in games and tournaments see it. They always have two seats, so
// here a seat is 0 or 1, and the compiler knows that a pair has a value for it.
import { z } from 'zod';
import type * as AnySeats from '#match';

export * from '#match';
export * from './card-drawing.js';

export const SEATS = [0, 1] as const;
export const seatSchema = z.literal(SEATS).meta({ id: 'SeatOfTwo', type: 'integer' });
export type Seat = z.infer<typeof seatSchema>;

export type Viewer = AnySeats.Viewer<Seat>;

export type Situation<Options = object, View = unknown, M = AnySeats.Move> = AnySeats.Situation<
  Options,
  View,
  M,
  Seat
>;

export type Level<Options = object, View = unknown, M = AnySeats.Move> = AnySeats.Level<
  Options,
  View,
  M,
  Seat
>;

export interface ForwardModel<State, M extends object> extends AnySeats.ForwardModel<State, M> {
  toMove(state: State): readonly Seat[];
  legalMoves(state: State, seat: Seat): readonly M[];
  play(state: State, seat: Seat, move: M): State;
  result(state: State): { readonly winner: Seat | null } | null;
}

/** One value for each seat, indexed by seat. */
export type Pair<T> = readonly [T, T];

export function pairSchema<T>(item: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([item, item]);
}

/** A seat of a match that is known to have two. */
export function seatOfTwo(seat: number): Seat {
  if (seat === 0 || seat === 1) return seat;
  throw new RangeError(`A match of two seats has no seat ${seat}.`);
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
