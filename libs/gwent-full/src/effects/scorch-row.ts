import { otherSeat, type Seat } from '#match';
import type { Standing } from '../places.js';
import type { Row } from '../row.js';
import { type Board, causeOf, type Effect } from './effect.js';
import { destroy, strongestIn } from './strongest.js';

const LEAST_TOTAL = 10;

export const scorchRow: Effect = {
  description: `If the opponent's same row totals ${LEAST_TOTAL} or more, destroys its strongest units, but no hero.`,
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, row } = trigger;
    if (row) destroy(board, rowVictims(board, otherSeat(seat), row), causeOf(trigger));
  },
};

/** Heroes count towards the total, although they are never victims. */
export function rowVictims(board: Board, seat: Seat, row: Row): Standing[] {
  const total = board.strengths(seat, row).reduce((sum, strength) => sum + strength, 0);
  return total >= LEAST_TOTAL ? strongestIn(board, [{ seat, row }]) : [];
}
