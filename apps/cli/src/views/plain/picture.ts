import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { OwnMatch } from '#client';
import { type Layout, layOut, printableLines } from '#narration';
import { colours } from '../colours.js';
import { COLUMNS, padded } from '../text.js';

/** The game's own drawing, or else its view laid out. */
export function pictureOf({ drawing, state }: Pick<OwnMatch, 'drawing' | 'state'>): string[] {
  const lines = typeof drawing === 'string' ? printableLines(drawing) : linesOf(layOut(state));
  return lines.flatMap((line) =>
    stringWidth(line) <= COLUMNS
      ? line
      : wrapAnsi(line, COLUMNS, { hard: true, trim: false }).split('\n'),
  );
}

function linesOf(layout: Layout): string[] {
  switch (layout.kind) {
    case 'text':
      return [layout.text];
    case 'grid':
      return gridLines(layout.rows);
    case 'fields':
      return layout.fields.flatMap(({ label, value }) =>
        value.kind === 'text'
          ? `${label}: ${value.text}`
          : [`${label}:`, ...linesOf(value).map((line) => `  ${line}`)],
      );
  }
}

/** Rows and columns are numbered from 0, as the game's lists are. */
function gridLines(rows: readonly (readonly string[])[]): string[] {
  const heads = ['', ...(rows[0] ?? []).map((_, column) => colours.dim(column))];
  const table = [heads, ...rows.map((row, index) => [colours.dim(`${index}│`), ...row])];
  const widths = heads.map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  return table.map((row) =>
    row
      .map((cell, column) => padded('', (widths[column] ?? 0) - stringWidth(cell)) + cell)
      .join(' '),
  );
}
