import Papa from 'papaparse';
import { type Column, columnOf, COLUMNS, isHeader } from './columns.js';

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_LINES_TO_HEADER = 20;
/** Well over what a deck may have, so that a list a little too long still gets its problems. */
const MOST_CARD_LINES = 200;

interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The cells of one card that are not blank, and the line of the file where it starts. */
export interface CardLine {
  readonly line: number;
  readonly cells: Partial<Record<Column, string>>;
}

const isFilled = (cell: string): boolean => cell.trim() !== '';

/** A file that cannot be read as a list of cards. The message says why. */
export class UnreadableCsv extends Error {}

/** Reads the lines under the header. A title or a `sep=` line may stand above that. */
export function readTable(saved: string): CardLine[] {
  // Line ends may be mixed. One between quotes is part of a cell.
  const text = saved.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? '\n');
  const lines = linesOf(text);

  const start = lines.findIndex(
    ({ cells }) => isHeader(cells) || cells.filter(isFilled).length > 1,
  );
  const [header, ...cards] = start < 0 ? [] : lines.slice(start);
  if (!header || !isHeader(header.cells)) {
    throw new UnreadableCsv(
      `Line ${header?.line ?? 1} must name the columns: "card" for catalogue cards, or "name", "type" and so on for your own.`,
    );
  }
  if (cards.length > MOST_CARD_LINES)
    throw new UnreadableCsv(
      `The file has ${cards.length} lines of cards, and at most ${MOST_CARD_LINES} are read.`,
    );

  const columns = header.cells.map(columnOf);
  const fault = headerFault(header, columns) ?? strayCell(cards, columns);
  if (fault) throw new UnreadableCsv(fault);
  return cards.map(({ line, cells }) => ({
    line,
    cells: Object.fromEntries(
      cells.flatMap((cell, index) => (isFilled(cell) ? [[columns[index] ?? 'notes', cell]] : [])),
    ),
  }));
}

function linesOf(text: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: separatorOf(text),
    newline: '\n',
  });
  let next = 1;
  const lines = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
  const [error] = errors;
  if (!error) return lines.filter(({ cells }) => cells.some(isFilled));
  throw new UnreadableCsv(
    `Line ${lines[error.row ?? 0]?.line ?? 1} has a quote that is not closed. Inside quotes, write a quote twice.`,
  );
}

/** The one that gives the best header. Papa's own guess is misled by lists of effects. */
function separatorOf(text: string): string {
  const named = /^"?sep=(.)/i.exec(text)?.[1];
  const scores = SEPARATORS.map((delimiter) => {
    const options = { delimiter, newline: '\n', preview: MOST_LINES_TO_HEADER } as const;
    const { data } = Papa.parse<string[]>(text, options);
    return Math.max(0, ...data.map((cells) => cells.filter(columnOf).length));
  });
  return named ?? SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function headerFault(
  { line, cells }: Line,
  columns: readonly (Column | undefined)[],
): string | null {
  const unknown = cells.find((cell, index) => isFilled(cell) && !columns[index]);
  if (unknown !== undefined) {
    const title = unknown.trim().slice(0, 40).toWellFormed();
    return `Line ${line} has the column "${title}", which is not one of: ${COLUMNS.join(', ')}, notes.`;
  }
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
  return repeated ? `Line ${line} has the column "${repeated}" twice. Keep one.` : null;
}

function strayCell(
  cards: readonly Line[],
  columns: readonly (Column | undefined)[],
): string | null {
  const stray = cards.find(({ cells }) => cells.some((cell, at) => isFilled(cell) && !columns[at]));
  if (!stray) return null;
  return `Line ${stray.line} has a cell under no column's name. Put quotes round a cell that holds the separator.`;
}
