import type { Occupant, Result, Setup } from './events.js';
import { type Pair, type Seat, SEATS } from './seat.js';

export const STATUSES = ['waiting', 'playing', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export interface Playing {
  readonly status: 'playing';
  /** The game's own state. */
  readonly board: object;
  readonly toMove: readonly Seat[];
  readonly deadline: string | null;
  readonly movesMade: Pair<number>;
}

/** How far a match has come, with what is known only at that stage. */
export type Progress =
  | { readonly status: 'waiting' }
  | Playing
  | { readonly status: 'finished'; readonly board: object; readonly result: Result }
  | Cancelled
  | (Cancelled & { readonly board: object });

interface Cancelled {
  readonly status: 'cancelled';
  readonly calledOff?: true;
  /** Set if it was called off because the game's code failed. */
  readonly gameFault?: true;
}

/** A match's log, folded. It holds every secret: only views of it leave the server. */
export interface Match {
  readonly id: string;
  /** The first event's data, with what the joiner brought and, from the start, the decks settled. */
  readonly setup: Setup;
  readonly createdAt: string;
  readonly seats: Pair<Occupant>;
  readonly progress: Progress;
  /**
   * Set if it was stored under rules that are not loaded, or that it no longer fits since an edit.
   * Its board is then as it was packed, under that state version, and no rules may be given it.
   */
  readonly stranded?: { readonly stateVersion: number | string };
  /** Set as it is read, if the operator has hidden it. This is in no log, so a step drops it. */
  readonly hidden?: true;
  // The rest are those of the last event.
  readonly version: number;
  readonly step: number;
  readonly at: string;
  readonly hash: string;
}

export function playerIn(occupant: Occupant): string | null {
  return occupant.type === 'player' ? occupant.id : null;
}

/** True if a seat is open only to those who are given the match's id. */
export function isUnlisted({ seats }: Pick<Match, 'seats'>): boolean {
  return seats[1].type === 'open' && seats[1].listed === false;
}

/** The seat that a player holds or is invited to. */
export function seatOf(match: Match, playerId: string): Seat | null {
  return SEATS.find((seat) => playerIn(match.seats[seat]) === playerId) ?? null;
}

export function isOver({ progress }: Match): boolean {
  return progress.status === 'finished' || progress.status === 'cancelled';
}

export function seatsToMove({ progress }: Match): readonly Seat[] {
  return progress.status === 'playing' ? progress.toMove : [];
}
