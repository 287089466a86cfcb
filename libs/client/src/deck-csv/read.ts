import { cardIn, id, text } from './card.js';
import { CARD_COLUMNS, type Column } from './columns.js';
import { type CardLine, readTable, UnreadableCsv } from './table.js';

export interface CsvDeck {
  /** Not yet checked. It has no `faction` or `leader` unless the file does. */
  readonly deck: { readonly faction?: string; readonly leader?: unknown; readonly cards: object[] };
  /** The line of the file on which each card starts. */
  readonly lines: readonly number[];
}

/** Reads a spreadsheet's list of cards, or throws an `UnreadableCsv` that says why not. */
export function deckFromCsv(csv: string, effectIds: readonly string[]): CsvDeck {
  const table = readTable(csv);
  const listed = table.filter(isCard);
  const deck = {
    faction: sole(table, 'faction', id),
    leader: leaderIn(table),
    cards: listed.map((line) => cardIn(line, effectIds)),
  };
  // JSON leaves out the fields that are undefined.
  return {
    deck: JSON.parse(JSON.stringify(deck)) as CsvDeck['deck'],
    lines: listed.map(({ line }) => line),
  };
}

/** A line that sums up the others is none. A card of one's own called Total has a type. */
function isCard({ cells }: CardLine): boolean {
  if (id(cells.card ?? cells.name) === 'total' && cells.type === undefined) return false;
  return CARD_COLUMNS.some((column) => column in cells);
}

function leaderIn(table: readonly CardLine[]): unknown {
  const ability = sole(table, 'leader ability', id);
  const row = sole(table, 'leader row', id);
  const weather = sole(table, 'leader weather', id);
  if ((ability ?? row ?? weather) === undefined) return sole(table, 'leader', id);
  return { name: sole(table, 'leader', text), ability, row, weather };
}

/** What a column says of the whole deck. It may be on any line, or on all. */
function sole(table: readonly CardLine[], column: Column, read: typeof id): string | undefined {
  const [first, ...rest] = table.filter(({ cells }) => column in cells);
  const value = read(first?.cells[column]);
  const other = rest.find(({ cells }) => read(cells[column]) !== value);
  if (!first || !other) return value;
  throw new UnreadableCsv(
    `Lines ${first.line} and ${other.line} differ in "${column}", but a deck has only one.`,
  );
}
