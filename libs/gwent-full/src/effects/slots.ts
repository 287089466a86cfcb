import type { Seat } from '#match';
import { ROWS } from '../row.js';
import type { GwentFullState } from '../state.js';
import type { Way } from './effect.js';

/** A special that lasts goes into one of its player's empty slots. */
export function emptySlots({ sides }: GwentFullState, seat: Seat): Way[] {
  const empty = ROWS.filter((row) => sides[seat].slots[row] === null);
  return empty.map((row) => ({ to: { zone: 'slot', seat, row }, row }));
}
