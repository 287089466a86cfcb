import { type DeckCatalogue, idOf, keyOf, listedAs } from '../deck-catalogue.js';
import {
  CARD_COLUMNS,
  type Cell,
  type Column,
  count,
  counted,
  effects,
  id,
  number,
  text,
} from './columns.js';
import { type CardLine, readTable, type Table, UnreadableCsv } from './table.js';

// Turns the cells of one line into an entry of a deck's `cards`.

type Cells = CardLine['cells'];

/** Enough for any unit, and too little to nest deeper than the stack. */
const LONGEST_JSON = 2000;

/** Fields whose cells are empty are undefined. */
interface Entry {
  readonly card?: string;
  readonly name?: string;
  readonly type?: string;
  readonly count?: number | string;
}

/**
 * A line is the catalogue's card if it gives only a name, or nothing but what is printed on that
 * card. Otherwise it is a card of one's own, under either heading.
 */
function cardIn(
  { line, cells }: CardLine,
  columns: Table['columns'],
  catalogue: DeckCatalogue,
): Entry {
  const facts = factsIn(cells, catalogue);
  const written = text(cells.card ?? cells.name);
  if (written !== undefined && Object.values(facts).every((fact) => fact === undefined)) {
    const entry = cells.count ? { name: written, count: count(cells.count) } : counted(written);
    return { card: idIn(entry.name, catalogue.cards), count: entry.count };
  }

  const own = { name: text(cells.name ?? cells.card), ...facts, count: count(cells.count) };
  const listed = listedAs(written, catalogue.cards);
  if (!listed) return own;
  const hasNoEffects = facts.type && !facts.effects && columns.includes('effects');
  const differing = differenceFrom(listed, hasNoEffects ? { ...facts, effects: [] } : facts);
  if (differing === undefined) return { card: listed.id, count: own.count };
  if (facts.type && text(cells.card) !== listed.id) return own;
  throw new UnreadableCsv(
    `Line ${line} differs from the catalogue's ${listed.name} in "${differing}". Correct or clear that cell, or give a card of your own a "name" and a "type".`,
  );
}

/** A name that is not in the list stays as it was written, so that its author knows it again. */
function idIn(name: Cell, list: readonly { id: string }[] | undefined): Cell {
  if (name === undefined) return undefined;
  return list ? (listedAs(name, list)?.id ?? name.trim()) : idOf(name);
}

/** What a line says of its card besides the name and the count. */
function factsIn(cells: Cells, catalogue: DeckCatalogue): Entry & Record<string, unknown> {
  const [type, row, strength] = [id(cells.type), id(cells.row), number(cells.strength)];
  // A spreadsheet has a row and a strength for every card, but only a unit has them here.
  const isUnit = type !== 'weather' && type !== 'special';
  return {
    type,
    row: isUnit || row !== type ? row : undefined,
    strength: isUnit || strength !== 0 ? strength : undefined,
    effects: effects(cells.effects, catalogue.effects),
    group: text(cells.group),
    musters: text(cells.musters),
    becomes: becomes(cells, catalogue),
  };
}

/** Either four columns, or `becomes` alone with the unit in it as JSON. */
function becomes(cells: Cells, catalogue: DeckCatalogue): unknown {
  const rest = {
    row: id(cells['becomes row']),
    strength: number(cells['becomes strength']),
    effects: effects(cells['becomes effects'], catalogue.effects),
  };
  const unit = { name: text(cells.becomes), type: 'unit', ...rest };
  if (Object.values(rest).some((value) => value !== undefined)) return unit;
  if (cells.becomes === undefined) return undefined;
  try {
    return JSON.parse(cells.becomes.slice(0, LONGEST_JSON));
  } catch {
    return unit;
  }
}

/** The first of these facts that is not as printed. */
function differenceFrom(printed: unknown, facts: object): string | undefined {
  const stated = Object.entries(facts).filter(([, fact]) => fact !== undefined);
  return stated.find(([field, fact]) => !agrees(Reflect.get(Object(printed), field), fact))?.[0];
}

function agrees(printed: unknown, fact: unknown): boolean {
  if (typeof fact === 'string')
    return typeof printed === 'string' && keyOf(printed) === keyOf(fact);
  if (typeof fact !== 'object' || fact === null) return fact === (printed ?? 0);
  if (!Array.isArray(fact)) return printed !== undefined && !differenceFrom(printed, fact);
  const listed: unknown[] = Array.isArray(printed) ? printed : [];
  return listed.length === fact.length && listed.every((effect) => fact.includes(effect));
}

interface CsvDeck {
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
