import type { Ranking } from '#ranking';
import type { Occupant, Result, Setup } from './events.js';
import { type Seat, seatsWhere } from './seat.js';

export const STATUSES = ['waiting', 'playing', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

/** The level that plays on for a person who has left. Every game has it. */
const STAND_IN = 'basic';

export interface Playing {
  readonly status: 'playing';
  /** The game's own state. */
  readonly board: object;
  readonly toMove: readonly Seat[];
  readonly deadline: string | null;
  /** By seat. */
  readonly movesMade: readonly number[];
  /** The seats that offer a draw, if any do. */
  readonly drawOffers?: readonly Seat[];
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

/** Who is at a match. A person who has left keeps their seat, and a computer plays it. */
export interface Company {
  readonly seats: readonly Occupant[];
  /** The seats that resigned or ran out of time, earliest first. Those that went at once are together. */
  readonly left: readonly (readonly Seat[])[];
}

/** A match's log, folded. It holds every secret: only views of it leave the server. */
export interface Match extends Company {
  readonly id: string;
  /** The first event's data, with what joiners brought and, from the start, the decks settled. */
  readonly setup: Setup;
  readonly createdAt: string;
  readonly progress: Progress;
  /** With a `clock`, the milliseconds that each seat had left at the last event. Otherwise null. */
  readonly banks: readonly number[] | null;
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

export function playerIn(occupant: Occupant | undefined): string | null {
  return occupant?.type === 'player' ? occupant.id : null;
}

/** The ids of those who hold a seat or are invited to one. */
export function playersAt({ seats }: Pick<Match, 'seats'>): string[] {
  return seats.map(playerIn).filter((id) => id !== null);
}

/** The seat that a player holds or is invited to. */
export function seatOf({ seats }: Pick<Match, 'seats'>, playerId: string): Seat | null {
  const seat = seats.findIndex((occupant) => playerIn(occupant) === playerId);
  return seat === -1 ? null : seat;
}

export function openSeats({ seats }: Pick<Match, 'seats'>): Seat[] {
  return seatsWhere(seats, ({ type }) => type === 'open');
}

/** True if a seat is open only to those who are given the match's id. */
export function isUnlisted({ seats }: Pick<Match, 'seats'>): boolean {
  return seats.some((occupant) => occupant.type === 'open' && occupant.listed === false);
}

/** A team number for each seat. */
export function teamsOf({ teams, seats }: Pick<Setup, 'teams' | 'seats'>): readonly number[] {
  return teams ?? seats.map((_, seat) => seat);
}

export function hasLeft({ left }: Pick<Match, 'left'>, seat: Seat): boolean {
  return left.some((seats) => seats.includes(seat));
}

/** The level of the computer that plays a seat, or null if none does. */
export function computerIn(company: Company, seat: Seat): string | null {
  const occupant = company.seats[seat];
  if (occupant?.type === 'computer') return occupant.level;
  return hasLeft(company, seat) ? STAND_IN : null;
}

export function isPerson(company: Company, seat: Seat): boolean {
  return company.seats[seat]?.type === 'player' && !hasLeft(company, seat);
}

export function isOver({ progress }: Match): boolean {
  return progress.status === 'finished' || progress.status === 'cancelled';
}

export function seatsToMove({ progress }: Match): readonly Seat[] {
  return progress.status === 'playing' ? progress.toMove : [];
}

/** The seats that are to move and that a person plays. Only they are on the clock. */
export function peopleToMove(match: Match): Seat[] {
  return seatsToMove(match).filter((seat) => isPerson(match, seat));
}

/** Null unless the match has a result. */
export function rankingOf({ progress, setup, left }: Match): Ranking | null {
  if (progress.status !== 'finished') return null;
  return { ranks: progress.result.ranks, teams: teamsOf(setup), left: left.flat() };
}
