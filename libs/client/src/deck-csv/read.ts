import { type DeckCatalogue, idOf, keyOf, listedAs } from '../deck-catalogue.js';
import { cardIn, type Entry, idIn } from './card.js';
import { type Cell, id, text } from './cell.js';
import { CARD_COLUMNS, type Column } from './columns.js';
import { UnreadableCsv } from './lines.js';
import { type CardLine, readTable } from './table.js';

export interface CsvDeck {
  /** Not yet checked. It has no `faction` or `leader` unless the file tells them. */
  readonly deck: { readonly faction?: string; readonly leader?: unknown; readonly cards: object[] };
  /** The line of the file on which each card starts. */
  readonly lines: readonly number[];
}

interface Row extends CardLine {
  /** Missing on a line that lists no card. */
  readonly entry?: Entry;
}

const NEUTRAL = 'neutral';
const TOTAL = /^(sub|grand)?total(s|cards)?\d*(cards)?$/;
const SECTION =
  /^(cards|units?|specials?|weather|heroes|melee|ranged|siege|agile|neutrals?|leaders?)(cards)?\d*$/;

/**
 * Reads a list of cards as a spreadsheet or a person keeps it, or throws an `UnreadableCsv` that says
 * why not. Given only the ids of the game's effects, it takes each id to be made from the name.
 */
export function deckFromCsv(csv: string, game: DeckCatalogue | readonly string[]): CsvDeck {
  const catalogue = 'effects' in game ? game : { effects: game.map((effect) => ({ id: effect })) };
  const table = readTable(csv, (name) => listedAs(name, catalogue.cards) !== undefined);
  const rows = table.rows.map((row): Row => {
    if (!CARD_COLUMNS.some((column) => column in row.cells)) return row;
    return withEntry(row, cardIn(row, table.columns, catalogue), catalogue);
  });
  const listed = rows.filter(({ entry }) => entry && entry.count !== 0);
  const leader = leaderIn(rows, catalogue);
  const deck = {
    faction: factionIn(rows, catalogue) ?? impliedFaction(leader, listed, catalogue),
    leader,
    cards: listed.map(({ entry }) => entry),
  };
  // JSON leaves out the fields that are undefined.
  return {
    deck: JSON.parse(JSON.stringify(deck)) as CsvDeck['deck'],
    lines: listed.map(({ line }) => line),
  };
}

/** Among the cards may stand the leader, a section's name or a total. One's own card has a type. */
function withEntry(row: CardLine, entry: Entry, { leaders }: DeckCatalogue): Row {
  const name = entry.card ?? entry.name ?? '';
  const isLeader = entry.type ? entry.type === 'leader' : listedAs(name, leaders);
  if (isLeader && entry.count !== 0) return { ...row, cells: { ...row.cells, leader: name } };
  const isCaption = !entry.type && [TOTAL, SECTION].some((words) => words.test(keyOf(name)));
  return isCaption ? row : { ...row, entry };
}

/** The column may give each card's own faction, also for cards of which the deck has none. */
function factionIn(rows: readonly Row[], { factions }: DeckCatalogue): Cell {
  const stated = rows.filter(({ cells }) => idOf(cells.faction ?? '') !== NEUTRAL);
  const inDeck = stated.filter(({ entry }) => entry?.count !== 0);
  const read = (cell: Cell): Cell => idIn(cell, factions);
  return sole(inDeck, 'faction', read) ?? sole(stated, 'faction', read);
}

/** The leader's, or else the one that all the catalogue cards agree on. */
function impliedFaction(leader: unknown, rows: readonly Row[], catalogue: DeckCatalogue): Cell {
  const cards = rows.flatMap(({ entry }) => listedAs(entry?.card, catalogue.cards) ?? []);
  const [first, other] = new Set(
    cards.map(({ faction }) => faction).filter((one) => one !== NEUTRAL),
  );
  return listedAs(leader, catalogue.leaders)?.faction ?? (other ? undefined : first);
}

function leaderIn(rows: readonly CardLine[], { leaders }: DeckCatalogue): unknown {
  const ability = sole(rows, 'leader ability', id);
  const row = sole(rows, 'leader row', id);
  const weather = sole(rows, 'leader weather', id);
  if ((ability ?? row ?? weather) === undefined)
    return sole(rows, 'leader', (cell) => idIn(cell, leaders));
  return { name: sole(rows, 'leader', text), ability, row, weather };
}

/** What a column says of the whole deck. It may be on any line, or on all. */
function sole(rows: readonly CardLine[], column: Column, read: typeof id): Cell {
  const [first, ...rest] = rows.filter(({ cells }) => column in cells);
  const value = read(first?.cells[column]);
  const other = rest.find(({ cells }) => read(cells[column]) !== value);
  if (!first || !other) return value;
  throw new UnreadableCsv(
    `Lines ${first.line} and ${other.line} differ in "${column}", but a deck has only one.`,
  );
}
