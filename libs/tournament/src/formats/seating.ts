import type { Seat } from '#two-seats';
import { type Card, sum } from '../card.js';
import type { Table } from '../events.js';

/** How strongly a player is owed seat 0, or if it is negative seat 1. */
export type Claim = (card: Card) => number;

/** How many more matches a player has had in seat 1 than in seat 0. */
export const seatDebt: Claim = ({ seats }) => sum(seats.map(owedAfter));

/** Whoever has had one seat twice running is owed the other. */
export const seatRun: Claim = ({ seats }) => {
  const [last, before] = [seats.at(-1), seats.at(-2)];
  return last !== undefined && last === before ? owedAfter(last) : 0;
};

export const lastSeat: Claim = ({ seats }) => sum(seats.slice(-1).map(owedAfter));

/** In order of importance. */
export const CLAIMS = [seatRun, seatDebt, lastSeat];

/**
 * Seat 0 goes by the first claim in which the two differ. Between equals it goes to the first at odd
 * tables, and to the second at even ones.
 */
export function seated(claims: readonly Claim[], table: number, first: Card, second?: Card): Table {
  if (!second) return { table, players: [first.playerId, null] };
  const lead = claims.map((claim) => claim(first) - claim(second)).find((gap) => gap !== 0);
  const [zero, one] = (lead === undefined ? table % 2 === 1 : lead > 0)
    ? [first, second]
    : [second, first];
  return { table, players: [zero.playerId, one.playerId] };
}

function owedAfter(seat: Seat): number {
  return seat === 1 ? 1 : -1;
}
