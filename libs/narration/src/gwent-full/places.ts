import type { Schemas, Seat } from '#client';
import { type Cast, nameOf } from '../cast.js';

/** "your", or "Kim's". */
export function whose(cast: Cast, seat: Seat): string {
  return seat === cast.you ? 'your' : `${nameOf(cast, seat)}'s`;
}

/** Such as "your discard pile". In a sentence about `subject`, that seat's places are "their". */
export function placeOf(
  { zone, seat, row }: Schemas['GwentFullPlace'],
  cast: Cast,
  subject?: Seat,
): string {
  const owner = seat === subject && seat !== cast.you ? 'their' : whose(cast, seat);
  switch (zone) {
    case 'deck':
    case 'hand':
      return `${owner} ${zone}`;
    case 'discard':
      return `${owner} discard pile`;
    case 'row':
      return `${owner} ${row} row`;
    case 'slot':
      return `the slot of ${owner} ${row} row`;
    case 'weather':
      return 'the weather';
    case 'nowhere':
      return 'outside the game';
  }
}
