// Any JSON in words, for a game of which nothing else is known. All of it is `printable`.
import { does } from './cast.js';
import type { Narrator } from './narrate.js';
import { printable } from './printable.js';
import { asSentence } from './result.js';

/** A list or an object, as opposed to a single value. */
const isCompound = (value: unknown): value is object => typeof value === 'object' && value !== null;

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
function fieldsInWords(fields: object): string[] {
  return Object.entries(fields).map(([name, value]) => `${labelOf(name)} ${inWords(value)}`);
}

/** A value on one line. Brackets keep together what belongs together. */
function inWords(value: unknown): string {
  if (typeof value === 'string') return value.trim() === '' ? 'blank' : printable(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (!isCompound(value) || Object.keys(value).length === 0) return 'none';
  return `(${Array.isArray(value) ? value.map(inWords).join(', ') : describeMove(value)})`;
}

/** How to show a value so that a person can read it, on a page or in a terminal. */
export type Layout =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'grid'; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: 'fields'; readonly fields: readonly LaidOutField[] };

/** An object's field by its name, or a list's item by its place, counted from 0 as moves do. */
export interface LaidOutField {
  readonly label: string;
  readonly value: Layout;
}

const EMPTY_CELL = '·';

/** The layout of any view. A list of equally long lists is a grid. All its text is `printable`. */
export function layOut(value: unknown): Layout {
  if (!isCompound(value) || Object.keys(value).length === 0) return text(inWords(value));
  if (!Array.isArray(value)) return fields(value, layOut);
  if (!value.some(isCompound)) return text(value.map(cellOf).join(', '));
  if (isGrid(value)) return { kind: 'grid', rows: value.map((row) => row.map(cellOf)) };
  return fields(value, (item) => (isSmall(item) ? text(describeMove(item)) : layOut(item)));
}

const text = (words: string): Layout => ({ kind: 'text', text: words });

function fields(value: object, layOutPart: (part: unknown) => Layout): Layout {
  return {
    kind: 'fields',
    fields: Object.entries(value).map(([name, part]) => ({
      label: labelOf(name),
      value: layOutPart(part),
    })),
  };
}

function isGrid(rows: unknown[]): rows is unknown[][] {
  const width = Array.isArray(rows[0]) ? rows[0].length : 0;
  return width > 0 && rows.every((row) => Array.isArray(row) && row.length === width);
}

/** An object with nothing nested in it, such as a card, reads best on one line. */
function isSmall(item: unknown): boolean {
  const parts: unknown[] = isCompound(item) && !Array.isArray(item) ? Object.values(item) : [];
  return parts.length > 0 && !parts.some(isCompound);
}

/** A cell has no room for the names of a piece's fields. */
function cellOf(value: unknown): string {
  if (isCompound(value)) return Object.values(value).map(cellOf).join(' ') || EMPTY_CELL;
  return value === null || (typeof value === 'string' && value.trim() === '')
    ? EMPTY_CELL
    : inWords(value);
}

/** Tells a game that has no narrator of its own, from its moves and options alone. */
export const plainNarrator: Narrator = {
  tell({ type, data, text }, cast) {
    if (type !== 'MoveMade') return null;
    const move = data.move ?? null;
    const mover = does(cast, data.seat, 'move');
    if (text !== undefined) return `${mover}: ${asSentence(text)}`;
    return move === null ? `${mover}, unseen.` : `${mover}: ${describeMove(move)}.`;
  },
  terms: fieldsInWords,
};
