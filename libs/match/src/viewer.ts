import type { Seat } from './seat.js';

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
