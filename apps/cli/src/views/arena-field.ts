import { printable } from '#narration';
import { type FieldReport, sidesOf, type Standing } from '../arena/report.js';
import { signed, titleOf } from './arena-report.js';
import { wrapped } from './text.js';

/** As many as fit the screen. A larger field's cross table goes on below. */
const OPPONENTS_ACROSS = 6;
const MOST_FORFEITS_SHOWN = 3;

/** Contestants go by their place on the command line, which tells apart two of one name. */
const numberOf = (contestant: number): string => `#${contestant + 1}`;

export function fieldLines(report: FieldReport): string[] {
  if (report.matches === 0) return [titleOf(report)];
  return [
    titleOf(report),
    '',
    ...standingLines(report),
    '',
    "Each row's score against each column. A draw is half a win.",
    ...crossTableLines(report),
    ...report.standings.flatMap((standing) => forfeitLines(report, standing)),
  ];
}

function labelOf({ standings }: FieldReport, { contestant, name, deck }: Standing): string {
  const decksDiffer = standings.some((other) => other.deck !== deck);
  return printable(`${numberOf(contestant)} ${name}${decksDiffer ? `, deck ${deck}` : ''}`);
}

/** Figures to the right, and then a name, where no script can put the columns out of line. */
function tableLines(rows: readonly { cells: readonly string[]; label: string }[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0));
  return rows.flatMap(({ cells, label }) =>
    wrapped(label, cells.map((cell, column) => `${cell.padStart(widthOf(column))}  `).join('')),
  );
}

function standingLines(report: FieldReport): string[] {
  return tableLines([
    { cells: ['Elo', '95% interval', 'Won', 'Drawn', 'Lost'], label: 'Contestant' },
    ...report.standings.map((standing) => {
      const { elo, interval95, wins, draws, losses } = standing;
      const counts = [wins, draws, losses].map(String);
      return {
        cells: [signed(elo), interval95.map(signed).join(' to '), ...counts],
        label: labelOf(report, standing),
      };
    }),
  ]);
}

function crossTableLines(report: FieldReport, from = 0): string[] {
  const { standings, pairs } = report;
  const columns = standings
    .slice(from, from + OPPONENTS_ACROSS)
    .map(({ contestant }) => contestant);
  if (columns.length === 0) return [];
  const rows = standings.map((standing) => {
    const sides = sidesOf(standing.contestant, pairs);
    const cells = columns.map((column) => {
      const met = sides.find(({ opponent }) => opponent === column);
      if (!met?.pair.matches) return '-';
      const { wins, draws, matches } = met.pair;
      return `${((100 * (wins[met.side] + draws / 2)) / matches).toFixed(1)}%`;
    });
    return { cells, label: labelOf(report, standing) };
  });
  return [
    ...(from > 0 ? [''] : []),
    ...tableLines([{ cells: columns.map(numberOf), label: '' }, ...rows]),
    ...crossTableLines(report, from + OPPONENTS_ACROSS),
  ];
}

function forfeitLines(report: FieldReport, standing: Standing): string[] {
  if (standing.forfeits === 0) return [];
  const causes = sidesOf(standing.contestant, report.pairs).flatMap(({ pair, side, opponent }) =>
    pair.firstForfeits
      .filter(({ contestant }) => contestant === side)
      .map(({ match, reason }) => ({
        reason,
        lead: `  match ${match} against ${numberOf(opponent)}: `,
      })),
  );
  return [
    '',
    ...wrapped(`${labelOf(report, standing)} forfeited ${standing.forfeits}`),
    ...causes
      .slice(0, MOST_FORFEITS_SHOWN)
      .flatMap(({ reason, lead }) => wrapped(printable(reason), lead)),
  ];
}
