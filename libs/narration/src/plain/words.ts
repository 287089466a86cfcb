// Any JSON in words, for a game of which nothing else is known. All of it is `printable`.
import { printable } from '../printable.js';

/** A list or an object, as opposed to a single value. */
export const isCompound = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

/** A move, or what is shown of one: "drop, column 3" for `{type: 'drop', column: 3}`. */
export function describeMove(move: unknown): string {
  if (!isCompound(move) || Array.isArray(move)) return inWords(move);
  if (!('type' in move) || typeof move.type !== 'string') return fieldsInWords(move).join(', ');
  const { type, ...fields } = move;
  return [labelOf(type), ...fieldsInWords(fields)].join(', ');
}

/** A name from a program as a person reads it: "last bid" for `lastBid` or `last_bid`. */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=\p{L})_(?=\p{L})/gu, ' ');
  return inWords(words);
}

/** A phrase for each field, such as "column 3". */
export function fieldsInWords(fields: object): string[] {
  return Object.entries(fields).map(([name, value]) => `${labelOf(name)} ${inWords(value)}`);
}

/** A value on one line. Brackets keep together what belongs together. */
export function inWords(value: unknown): string {
  if (typeof value === 'string') return value.trim() === '' ? 'blank' : printable(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (!isCompound(value) || Object.keys(value).length === 0) return 'none';
  return `(${Array.isArray(value) ? value.map(inWords).join(', ') : describeMove(value)})`;
}
