import type { SeatOfTwo } from '#client';
import { printable } from '#narration';
import { type DuelReport, type FieldReport, sidesOf, type Standing } from '../arena/report.js';
import { wrapped } from './text.js';

type Pair<T> = readonly [T, T];

const SEATS = [0, 1] as const;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const score = (wins: number, matches: number, interval: Pair<number>): string =>
  `won ${wins}: ${percent(wins / matches)} (95% interval ${interval.map(percent).join(' to ')})`;

/** Two contestants of one name are told apart by their order on the command line. */
function labelOf(names: Pair<string>, side: SeatOfTwo): string {
  const order = side === 0 ? 'first' : 'second';
  return printable(names[0] === names[1] ? `${names[side]} (${order})` : names[side]);
}

/** Such as `+35`, `0` or `-35`. */
const signed = (elo: number): string => (elo > 0 ? `+${elo}` : String(elo));

function titleOf(report: Pick<DuelReport, 'game' | 'seed' | 'matches' | 'interrupted'>): string {
  const { game, seed, matches, interrupted } = report;
  return printable(
    `${game}, ${matches} played${interrupted ? ' before Ctrl-C' : ''}, seed ${seed}`,
  );
}

export function reportLines(report: DuelReport): string[] {
  const { matches, draws, deals, identicalDeals } = report;
  const title = titleOf(report);
  if (matches === 0) return [title];
  const alike = `In ${identicalDeals} of ${deals} deals both legs were the same match, which is one sample.`;
  return [
    title,
    ...SEATS.flatMap((side) => contestantLines(report, side)),
    `drawn ${draws}`,
    '',
    ...SEATS.flatMap((seat) => seatLines(report, seat)),
    ...(identicalDeals > 0 ? ['', ...wrapped(alike)] : []),
    '',
    ...verdictLines(report),
  ];
}

function verdictLines({ names, eloDifference, sequential }: DuelReport): string[] {
  const { elo, interval95 } = eloDifference;
  const difference = wrapped(
    `${labelOf(names, 0)} is ${signed(elo)} Elo against ${labelOf(names, 1)} ` +
      `(95% interval ${interval95.map(signed).join(' to ')}).`,
  );
  if (!sequential) return difference;
  const verdict =
    sequential.stronger === null
      ? 'Undecided: neither was shown to be the stronger, which does not make them equal.'
      : `Decided: ${labelOf(names, sequential.stronger)} is the stronger, at 95% confidence.`;
  return [...difference, ...wrapped(verdict)];
}

function contestantLines(report: DuelReport, side: SeatOfTwo): string[] {
  const { names, matches, wins, interval95, msPerMove, forfeits, firstForfeits } = report;
  const pace = msPerMove[side] === null ? '' : `, ${msPerMove[side]} ms a move`;
  const standing = report.byDeck[side];
  const deck = standing && 'contestant' in standing ? `, deck ${printable(standing.deck)}` : '';
  return [
    `${labelOf(names, side)}${deck}`,
    `  ${score(wins[side], matches, interval95[side])}${pace}`,
    ...(forfeits[side] > 0 ? [`  forfeited ${forfeits[side]}`] : []),
    ...firstForfeits
      .filter(({ contestant }) => contestant === side)
      .slice(0, 5)
      .flatMap(({ match, reason }) => wrapped(printable(reason), `    match ${match}: `)),
  ];
}

function seatLines({ names, matches, bySeat, byDeck }: DuelReport, seat: SeatOfTwo): string[] {
  const { wins, interval95, contestants } = bySeat[seat];
  const standing = byDeck[seat];
  const deck = standing && 'seat' in standing ? standing.deck : undefined;
  return [
    `seat ${seat}${deck === undefined ? '' : `, deck ${deck}`}`,
    `  ${score(wins, matches, interval95)}`,
    ...SEATS.map(
      (side) =>
        `  ${contestants[side].wins} of ${contestants[side].matches} as ${labelOf(names, side)}`,
    ),
  ];
}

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

function standingLabel({ standings }: FieldReport, { contestant, name, deck }: Standing): string {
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
        label: standingLabel(report, standing),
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
    return { cells, label: standingLabel(report, standing) };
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
    ...wrapped(`${standingLabel(report, standing)} forfeited ${standing.forfeits}`),
    ...causes
      .slice(0, MOST_FORFEITS_SHOWN)
      .flatMap(({ reason, lead }) => wrapped(printable(reason), lead)),
  ];
}
