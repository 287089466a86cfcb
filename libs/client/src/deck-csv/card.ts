// Turns cells into the JSON that they mean. What means nothing is passed on, for the check to name.
import type { CardLine } from './table.js';
import { textInCell } from '../csv.js';

type Cell = string | undefined;

/** An entry of a deck's `cards`. Fields whose cells are blank are undefined. */
export function cardIn({ cells }: CardLine, effectIds: readonly string[]): object {
  return {
    card: id(cells.card),
    // Beside a catalogue id, a name is only a reminder.
    name: cells.card === undefined ? text(cells.name) : undefined,
    type: id(cells.type),
    row: id(cells.row),
    strength: number(cells.strength),
    effects: effects(cells.effects, effectIds),
    group: text(cells.group),
    musters: text(cells.musters),
    becomes: becomes(cells, effectIds),
    count: number(cells.count),
  };
}

/** Either four columns, or `becomes` alone with the unit in it as JSON. */
function becomes(cells: CardLine['cells'], effectIds: readonly string[]): unknown {
  const rest = {
    row: id(cells['becomes row']),
    strength: number(cells['becomes strength']),
    effects: effects(cells['becomes effects'], effectIds),
  };
  const unit = { name: text(cells.becomes), type: 'unit', ...rest };
  if (Object.values(rest).some((value) => value !== undefined)) return unit;
  if (cells.becomes === undefined) return undefined;
  try {
    return JSON.parse(cells.becomes);
  } catch {
    return unit;
  }
}

export const text = (cell: Cell): Cell => cell && textInCell(cell);

export const id = (cell: Cell): Cell =>
  cell
    ?.normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** `1,000` is left as text, since it is 1 in some places and 1000 in others. */
function number(cell: Cell): number | Cell {
  const digits = cell?.normalize('NFKC').trim().replace(/^'/, '');
  return digits && /^[+-]?\d{1,9}([.,]\d{1,2})?(e\+?0\d)?$/i.test(digits)
    ? Number(digits.replace(',', '.'))
    : digits;
}

/** A space parts two effects, unless the words on both sides are one: `Hero, Tight Bond`. */
function effects(cell: Cell, known: readonly string[]): string[] | undefined {
  if (cell === undefined) return undefined;
  const spelt = known.reduce(
    (words, effect) => words.replaceAll(effect.replaceAll('-', ' '), effect),
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_]+/g, ' '),
  );
  return spelt.split(/[ ,;|/+&[\]"']+/).filter((effect) => effect !== '');
}
