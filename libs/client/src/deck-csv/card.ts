// Turns the cells of one line into an entry of a deck's `cards`.
import { type DeckCatalogue, idOf, keyOf, listedAs } from '../deck-catalogue.js';
import { type Cell, count, counted, effects, id, number, text } from './cell.js';
import { UnreadableCsv } from './lines.js';
import type { CardLine, Table } from './table.js';

type Cells = CardLine['cells'];

/** Enough for any unit, and too little to nest deeper than the stack. */
const LONGEST_JSON = 2000;

/** Fields whose cells are empty are undefined. */
export interface Entry {
  readonly card?: string;
  readonly name?: string;
  readonly type?: string;
  readonly count?: number | string;
}

/**
 * A line is the catalogue's card if it gives only a name, or nothing but what is printed on that
 * card. Otherwise it is a card of one's own, under either heading.
 */
export function cardIn(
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
    `CsvLine ${line} differs from the catalogue's ${listed.name} in "${differing}". Correct or clear that cell, or give a card of your own a "name" and a "type".`,
  );
}

/** A name that is not in the list stays as it was written, so that its author knows it again. */
export function idIn(name: Cell, list: readonly { id: string }[] | undefined): Cell {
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
