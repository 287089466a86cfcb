import { labelOf } from '#narration';
import { pathIn } from './json.js';

/** A place in a move as a player counts it: "ships 2, row" for `ships[1].row`. */
export function placeInMove(path: readonly (string | number)[]): string {
  return path.reduce<string>((place, key, index) => {
    if (typeof key === 'string') return `${place}${place && ', '}${labelOf(key)}`;
    return `${place}${typeof path[index - 1] === 'number' ? '.' : ' '}${key + 1}`;
  }, '');
}

/** One of a 422's errors: "ships 2, row: must be at most 10". The detail is not yet `printable`. */
export function faultInWords({ pointer, detail }: { pointer: string; detail: string }): string {
  const path = pathIn(pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return `${placeInMove(path) || 'The move'}: ${detail}`;
}
