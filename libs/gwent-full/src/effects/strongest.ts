import type { Seat } from '#match';
import { isOrdinary } from '../card.js';
import type { Standing } from '../places.js';
import type { Row } from '../row.js';
import type { Board, Cause } from './effect.js';

/** The units that tie for the highest current strength in these rows, heroes aside. */
export function strongestIn(board: Board, rows: readonly { seat: Seat; row: Row }[]): Standing[] {
  const units = rows.flatMap(({ seat, row }) => {
    const strengths = board.strengths(seat, row);
    return board.state.sides[seat].rows[row]
      .map((card, place) => ({ card, seat, row, strength: strengths[place] ?? 0 }))
      .filter(({ card }) => isOrdinary(card));
  });
  const highest = Math.max(...units.map(({ strength }) => strength));
  return units.filter(({ strength }) => strength === highest);
}

/** Each goes to the discard pile of the side where it stood. */
export function destroy(board: Board, victims: readonly Standing[], why: Cause): void {
  for (const { card, seat, row } of victims) {
    board.move(card, { zone: 'row', seat, row }, { zone: 'discard', seat }, why);
  }
}
