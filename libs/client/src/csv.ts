// Writes CSV that a spreadsheet opens as it was meant.
import Papa from 'papaparse';
import type { Standing } from './shapes.js';

/** What a spreadsheet would run as a formula, read as a number or a date, or a reader would trim. */
const NEEDS_GUARD = /^'*([\s=+\-@＝＋－＠]|[\d.,][\d\s.,:/%e+-]*$)|\s$/i;

/** An apostrophe in front keeps a cell as text. */
export function guarded(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** The text that a cell means: all that its guard keeps, or else the cell without spaces round it. */
export function textInCell(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1)) ? cell.slice(1) : cell.trim();
}

/** Users' text in a cell must be `guarded` first. */
export function csvFile(lines: (string | number)[][]): string {
  // Some spreadsheets part cells at these too, and what follows could be a formula.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  // Without the byte-order mark, Excel would not read it as UTF-8.
  return `\uFEFF${Papa.unparse(lines, { quotes })}\r\n`;
}

const FIGURES = ['points', 'wins', 'draws', 'losses', 'byes', 'tieBreak'] as const;

/** A tournament's standings, as a file that a spreadsheet opens with every name as text. */
export function standingsToCsv(standings: readonly Standing[]): string {
  const lines = standings.map((standing) => [
    standing.rank,
    guarded(standing.name),
    ...FIGURES.map((figure) => standing[figure]),
    standing.playerId,
    String(standing.withdrawn),
  ]);
  return csvFile([['rank', 'name', ...FIGURES, 'playerId', 'withdrawn'], ...lines]);
}
