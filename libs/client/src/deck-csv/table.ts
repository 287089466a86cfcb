// Finds the column of each cell: by the header, or in a plain list by the line's shape.
import Papa from 'papaparse';
import {
  type Column,
  columnOf,
  COLUMNS,
  count,
  counted,
  isFilled,
  isHeader,
  isNumberSign,
  meansNothing,
} from './columns.js';

// Parts a file into lines and cells.

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_LINES_TO_HEADER = 20;

interface CsvLine {
  /** Where in the file it starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A file that cannot be read as a list of cards. The message says why. */
export class UnreadableCsv extends Error {}

/** The lines that are not empty, and are not the fence round a list that was copied from a chat. */
function linesOf(saved: string): CsvLine[] {
  // Line ends may be mixed. One between quotes is part of a cell.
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
    `Line ${lines[error.row ?? 0]?.line ?? 1} has a quote that is not closed. Inside quotes, write a quote twice.`,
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

/** Well over what a deck may have, so that a list a little too long still gets its problems. */
const MOST_CARD_LINES = 200;
/** Fewer lines that count 1, 2, 3 could well be copies. */
const LEAST_NUMBERED = 4;

/** The cells of one card that are not empty, and the line of the file where it starts. */
export interface CardLine {
  readonly line: number;
  readonly cells: Partial<Record<Column, string>>;
}

export interface Table {
  readonly columns: readonly (Column | undefined)[];
  readonly rows: readonly CardLine[];
}

const wordsOf = ({ cells }: CsvLine): string => cells.filter(isFilled).join(' ').trim();
const widthOf = ({ cells }: CsvLine): number => cells.filter(isFilled).length;
const quoted = (title: string): string => `"${title.trim().slice(0, 40).toWellFormed()}"`;

/** Reads the lines under the header, above which a title may stand, or else a plain list. */
export function readTable(saved: string, namesCard: (text: string) => boolean): Table {
  const all = linesOf(saved);
  const lines = all.filter((line) => !bannerIn(line));
  const start = lines.findIndex((line) => isHeader(line.cells) || widthOf(line) > 1);
  const header = lines[start];
  const hasHeader = header !== undefined && isHeader(header.cells);
  const size = all.length - (hasHeader ? start + 1 : 0);
  if (size > MOST_CARD_LINES)
    throw new UnreadableCsv(
      `The file has ${size} lines of cards, and at most ${MOST_CARD_LINES} are read.`,
    );
  const { columns, rows } = hasHeader
    ? tableUnder(header, lines.slice(start + 1))
    : plainList(lines, namesCard);
  return { columns, rows: [...all.flatMap((line) => bannerIn(line) ?? []), ...rows] };
}

/** A line such as `Leader: Abbot Lucan`, in one cell or two. */
function bannerIn({ line, cells }: CsvLine): CardLine | undefined {
  const filled = cells.filter(isFilled);
  if (filled.length > 2 || isHeader(filled)) return undefined;
  const [, label, value] = /^[\s#/]*(faction|leader)\s*:+(.+)$/is.exec(filled.join(':')) ?? [];
  return label && value ? { line, cells: { [label.toLowerCase()]: value } } : undefined;
}

function tableUnder(header: CsvLine, below: readonly CsvLine[]): Table {
  // Lists that were pasted together repeat their header.
  const headings = wordsOf(header);
  const lines = below.filter((line) => wordsOf(line) !== headings);
  const columns = columnsOf(header, lines);
  const rows = lines.map(({ line, cells }) => {
    const filled = cells.flatMap((cell, at) => {
      const column = columns[at];
      if (isEmpty(cell, column)) return [];
      if (column) return [[column, cell] as const];
      throw new UnreadableCsv(
        `Line ${line} has a cell under no column's name. Put quotes round a cell that holds the separator.`,
      );
    });
    return { line, cells: Object.fromEntries(filled) };
  });
  return { columns, rows };
}

/** A card may be called None. */
const isEmpty = (cell: string, column: Column | undefined): boolean =>
  !isFilled(cell) || (meansNothing(cell) && !(column === 'name' && /none/i.test(cell)));

function columnsOf({ line, cells }: CsvLine, lines: readonly CsvLine[]): Table['columns'] {
  const unknown = unknownIn(cells);
  if (unknown) throw new UnreadableCsv(`Line ${line} has ${unknown}`);

  // Beside a count, `#` can only number the lines.
  const hasCount = cells.some((title) => columnOf(title) === 'count' && !isNumberSign(title));
  const columns = cells.map((title) =>
    hasCount && isNumberSign(title) ? 'notes' : columnOf(title),
  );
  const repeated = columns.find((one, at) => one && one !== 'notes' && columns.indexOf(one) < at);
  if (repeated) {
    const titles = cells.filter((_, at) => columns[at] === repeated).slice(0, 2);
    throw new UnreadableCsv(
      `Line ${line} has the column "${repeated}" twice, as ${titles.map(quoted).join(' and ')}. Keep one.`,
    );
  }
  const sign = hasCount ? undefined : cells.find(isNumberSign);
  if (sign !== undefined && isNumbering(lines.map((one) => one.cells[cells.indexOf(sign)] ?? '')))
    throw new UnreadableCsv(
      `Line ${line} has the column ${quoted(sign)}, whose 1, 2, 3 may number the lines or count copies. Call it "notes" or "count".`,
    );
  return columns;
}

function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.map(count).filter((value) => typeof value === 'number');
  return numbers.length >= LEAST_NUMBERED && numbers.every((value, at) => value === at + 1);
}

/** The end of a sentence that names the headings which are not known, if there are any. */
function unknownIn(cells: readonly string[]): string | undefined {
  const titles = cells.filter((cell) => isFilled(cell) && !columnOf(cell)).slice(0, 10);
  if (titles.length === 0) return undefined;
  const [noun, verb] =
    titles.length === 1 ? ['column', 'is not one of'] : ['columns', 'are none of'];
  return `the ${noun} ${titles.map(quoted).join(', ')}, which ${verb}: ${COLUMNS.join(', ')}, notes.`;
}

/** Lines such as `2 Shield Brother`, with no header. */
function plainList(all: readonly CsvLine[], namesCard: (text: string) => boolean): Table {
  const lines = all.filter((line) => !/^(#|\/\/|sep=)/i.test(wordsOf(line)));
  const cardOn = (line: CsvLine): string => wordsOf(line).replace(/^[-*•]\s+/, '');
  const isCounted = (line: CsvLine): boolean => counted(cardOn(line)).count !== undefined;
  const isCard = (line: CsvLine): boolean => isCounted(line) || namesCard(cardOn(line));

  const wide = lines.find((line) => widthOf(line) > (isCounted(line) ? 2 : 1));
  if (wide ?? !lines.some(isCard)) {
    const { line = 1, cells = [] } = wide ?? lines[0] ?? {};
    const unknown = unknownIn(cells);
    throw new UnreadableCsv(
      `Line ${line} must name the columns, with "card" or "name" among them, or be a count and a card, as in "2 Shield Brother".${unknown ? ` It has ${unknown}` : ''}`,
    );
  }
  const [first, ...rest] = lines;
  // Where cards may go without a count, the first line could be a misspelt one.
  const hasTitle = first && !isCard(first) && rest.filter(isCard).every(isCounted);
  const rows = (hasTitle ? rest : lines)
    .filter((line) => !meansNothing(wordsOf(line)))
    .map((line) => ({ line: line.line, cells: { card: cardOn(line) } }));
  return { columns: ['card'], rows };
}
