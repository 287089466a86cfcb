// Parts a file into lines and cells.
import Papa from 'papaparse';
import { isFilled } from './cell.js';
import { columnOf } from './columns.js';

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_LINES_TO_HEADER = 20;

export interface CsvLine {
  /** Where in the file it starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A file that cannot be read as a list of cards. The message says why. */
export class UnreadableCsv extends Error {}

/** The lines that are not empty, and are not the fence round a list that was copied from a chat. */
export function linesOf(saved: string): CsvLine[] {
  // CsvLine ends may be mixed. One between quotes is part of a cell.
  const text = saved.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? '\n');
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
  if (!error)
    return lines.filter(({ cells }) => cells.some(isFilled) && !/^```\w*$/.test(cells.join('')));
  throw new UnreadableCsv(
    `CsvLine ${lines[error.row ?? 0]?.line ?? 1} has a quote that is not closed. Inside quotes, write a quote twice.`,
  );
}

/**
 * The one that gives the best header, or else parts the most lines. Papa's own guess is misled by
 * lists of effects.
 */
function separatorOf(text: string): string {
  const named = /^"?sep=(.)/i.exec(text)?.[1];
  const scores = SEPARATORS.map((delimiter) => {
    const options = { delimiter, newline: '\n', preview: MOST_LINES_TO_HEADER } as const;
    const { data } = Papa.parse<string[]>(text, options);
    const headings = Math.max(0, ...data.map((cells) => cells.filter(columnOf).length));
    return headings + data.filter((cells) => cells.length > 1).length / (data.length + 1);
  });
  return named ?? SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
