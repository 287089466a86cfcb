import { printable } from '#narration';
import { wrapped } from './text.js';

/** Contestants go by their place on the command line, which tells apart two of one name. */
export const numberOf = (contestant: number): string => `#${contestant + 1}`;

const MOST_FORFEITS_SHOWN = 3;

/** The causes of the first of a contestant's `count` forfeits, and how many are left out. */
export function causeLines(
  count: number,
  causes: readonly { readonly where: string; readonly reason: string }[],
  indent = '  ',
): string[] {
  const shown = causes.slice(0, MOST_FORFEITS_SHOWN);
  const more = count - shown.length;
  return [
    ...shown.flatMap(({ where, reason }) => wrapped(printable(reason), `${indent}${where}: `)),
    ...(more > 0 && shown.length > 0 ? [`${indent}and ${more} more`] : []),
  ];
}

/** Figures to the right, and then a name, where no script can put the columns out of line. */
export function tableLines(rows: readonly { cells: readonly string[]; label: string }[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0));
  return rows.flatMap(({ cells, label }) =>
    wrapped(label, cells.map((cell, column) => `${cell.padStart(widthOf(column))}  `).join('')),
  );
}
