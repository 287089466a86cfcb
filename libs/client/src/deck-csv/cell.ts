// Turns a cell into the JSON that it means. What means nothing is passed on, for the check to name.
import { guarded, textInCell } from '../csv.js';
import { idOf } from '../deck-catalogue.js';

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
