import { wrapped } from './text.js';

/** Contestants go by their place on the command line, which tells apart two of one name. */
export const numberOf = (contestant: number): string => `#${contestant + 1}`;

/** Figures to the right, and then a name, where no script can put the columns out of line. */
export function tableLines(rows: readonly { cells: readonly string[]; label: string }[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0));
  return rows.flatMap(({ cells, label }) =>
    wrapped(label, cells.map((cell, column) => `${cell.padStart(widthOf(column))}  `).join('')),
  );
}
