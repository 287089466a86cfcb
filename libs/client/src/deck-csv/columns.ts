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
