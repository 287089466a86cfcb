import { describeMove, inWords, isCompound, labelOf } from './words.js';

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
