import { type Card, sum } from '../card.js';
import type { Table } from '../events.js';

/** How many more matches a player has had in seat 1 than in seat 0. */
export function seatDebt({ seats }: Card): number {
  return sum(seats.map((seat) => (seat === 1 ? 1 : -1)));
}

/**
 * Seat 0 goes to whoever is owed it more, or else to whoever did not have it last. Between equals
 * it goes to the first at odd tables, and to the second at even ones.
 */
export function seated(table: number, first: Card, second: Card | undefined): Table {
  if (!second) return { table, players: [first.playerId, null] };
  const last = ({ seats }: Card): number => seats.at(-1) ?? 0.5;
  const claim =
    seatDebt(first) - seatDebt(second) || last(first) - last(second) || (table % 2 === 1 ? 1 : -1);
  const [zero, one] = claim > 0 ? [first, second] : [second, first];
  return { table, players: [zero.playerId, one.playerId] };
}
