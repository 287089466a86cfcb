import { closest, distance } from 'fastest-levenshtein';
import { idOf } from '../catalogue/printing.js';

const MOST_SLIPS = 3;
/** No id is longer, and the time to compare grows with the length. */
const LONGEST = 64;

/** The end of a sentence that names the id that was probably meant, or nothing if none is near. */
export function suggestionFor(written: unknown, listed: readonly { id: string }[]): string {
  if (typeof written !== 'string' || written.length > LONGEST) return '';
  const lower = idOf(written);
  const ids = listed.map(({ id }) => id);
  const near = closest(lower, ids);
  return distance(lower, near) <= MOST_SLIPS ? `, such as "${near}"` : '';
}
