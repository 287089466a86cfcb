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

const BY_TITLE = new Map<string, Column>([
  ...COLUMNS.map((column) => [column, column] as const),
  ['effect', 'effects'],
  ['becomes name', 'becomes'],
  ...['qty', 'quantity', 'copies'].map((title) => [title, 'count'] as const),
  ...['notes', 'note', 'remarks', 'comments', 'comment'].map((title) => [title, 'notes'] as const),
]);

/** The column that a header's cell names, in any case and with any punctuation. */
export function columnOf(title: string): Column | undefined {
  return BY_TITLE.get(
    title
      .replace(/(?<=becomes|leader)(?=[A-Z])|[\s._-]+/g, ' ')
      .trim()
      .toLowerCase(),
  );
}

export function isHeader(cells: readonly string[]): boolean {
  return cells.map(columnOf).some((column) => column === 'name' || column === 'card');
}
