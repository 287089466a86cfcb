import { guarded, textInCell } from '../csv.js';
import { idOf } from '../deck-catalogue.js';

export const CARD_COLUMNS = [
  ...(['card', 'name', 'type', 'row', 'strength', 'effects', 'group', 'musters'] as const),
  ...(['becomes', 'becomes row', 'becomes strength', 'becomes effects', 'count'] as const),
];

/** These are about the whole deck. */
export const DECK_COLUMNS = [
  'faction',
  'leader',
  'leader ability',
  'leader row',
  'leader weather',
] as const;

export const COLUMNS = [...CARD_COLUMNS, ...DECK_COLUMNS];

/** `notes` is for people, and is not read. */
export type Column = (typeof COLUMNS)[number] | 'notes';

/** These head a count, or else the lines' numbers. */
const NUMBER_SIGNS = ['#', 'no', 'nr', 'num', 'number'];

const OTHER_TITLES: Partial<Record<Column, readonly string[]>> = {
  card: ['card id', 'id'],
  name: ['card name', 'card title'],
  type: ['card type', 'kind'],
  strength: ['power', 'points', 'str'],
  effects: ['effect', 'ability', 'abilities'],
  becomes: ['becomes name'],
  count: [
    'qty',
    'quantity',
    'copies',
    'amount',
    'number of copies',
    '# of copies',
    ...NUMBER_SIGNS,
  ],
  leader: ['leader name'],
  notes: ['note', 'remarks', 'comments', 'comment'],
};

const titleKey = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}.:()_-]/gu, '');

const BY_TITLE = new Map(
  [...COLUMNS, 'notes' as const].flatMap((column) =>
    [column, ...(OTHER_TITLES[column] ?? [])].map((title) => [titleKey(title), column] as const),
  ),
);

/** The column that a header's cell names, in any case and with any punctuation. */
export const columnOf = (title: string): Column | undefined => BY_TITLE.get(titleKey(title));

export const isNumberSign = (title: string): boolean => NUMBER_SIGNS.includes(titleKey(title));

export function isHeader(cells: readonly string[]): boolean {
  return cells.map(columnOf).some((column) => column === 'name' || column === 'card');
}

// Turns a cell into the JSON that it means. What means nothing is passed on, for the check to name.

export type Cell = string | undefined;

const NOTHING = /^(?:[\p{Pd}−]+|n\/a|n\.a\.|none)$/iu;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** True of what people write in a cell to show that it is empty. */
export const meansNothing = (cell: string): boolean => NOTHING.test(cell.trim());

const needsGuard = (words: string): boolean => meansNothing(words.replace(/^'+/, ''));

/** A cell from which `text` reads these words back. */
export const cellFor = (words: string): string =>
  needsGuard(words) ? `'${words}` : guarded(words);

export const text = (cell: Cell): Cell =>
  cell && (cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : textInCell(cell));

export const id = (cell: Cell): Cell => cell && idOf(cell);

/** `1,000` is left as text, since it is 1 in some places and 1000 in others. */
export function number(cell: Cell): number | Cell {
  const digits = cell?.normalize('NFKC').trim().replace(/^'/, '');
  return digits && /^[+-]?\d{1,9}([.,]\d{1,2})?(e\+?0\d)?$/i.test(digits)
    ? Number(digits.replace(',', '.'))
    : digits;
}

/** Also `2x` and `x2`. */
export const count = (cell: Cell): number | Cell =>
  number(cell?.trim().replace(/^[x×]\s?(?=\d+$)|(?<=\d)\s?[x×]$/i, ''));

/** Parts `2 Name`, `2x Name` or `Name x2`. */
export function counted(cell: string): { name: string; count?: number } {
  const words = cell.trim().replace(/\s+/g, ' ');
  const { name = words, copies } =
    (
      /^[x×]?(?<copies>\d{1,3})(?: ?[x×] | ?×| )(?<name>.+)$/i.exec(words) ??
      /^(?<name>.+?) (?:\(?[x×] ?)?(?<copies>\d{1,3})[x×)]?$/i.exec(words)
    )?.groups ?? {};
  return copies === undefined ? { name } : { name, count: Number(copies) };
}

/** A space parts two effects, unless the words on both sides are one: `Hero, Tight Bond`. */
export function effects(cell: Cell, known: readonly { id: string }[]): string[] | undefined {
  if (cell === undefined) return undefined;
  const spelt = known.reduce(
    (words, effect) => words.replaceAll(effect.id.replaceAll('-', ' '), effect.id),
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_]+/g, ' '),
  );
  return spelt.split(/[ ,;|/+&[\]"']+/).filter((effect) => effect !== '');
}
