import type { SeatOfTwo } from '#client';
import { type Cast, printable, seatCalled } from '#narration';
import {
  type DuelReport,
  type FieldReport,
  type Report,
  type SeatStanding,
  sidesOf,
  type Standing,
} from '../arena/report.js';
import { hasScores, rankingLines, rankLines } from './arena-ranks.js';
import { causeLines, numberOf, tableLines } from './arena-table.js';
import { wrapped } from './text.js';

type Pair<T> = readonly [T, T];

const SEATS = [0, 1] as const;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const score = (wins: number, matches: number, interval: Pair<number>): string =>
  `won ${wins}: ${percent(wins / matches)} (95% interval ${interval.map(percent).join(' to ')})`;

/** Two contestants of one name are told apart by their order on the command line. */
function labelOf(names: readonly string[], side: SeatOfTwo): string {
  const order = side === 0 ? 'first' : 'second';
  const name = names[side] ?? '';
  return printable(names[0] === names[1] ? `${name} (${order})` : name);
}

/** Such as `+35`, `0` or `-35`. */
const signed = (elo: number): string => (elo > 0 ? `+${elo}` : String(elo));

function titleLines({ game, seed, matches, interrupted, roundedUp }: Report): string[] {
  const title = `${game}, ${matches} played${interrupted ? ' before Ctrl-C' : ''}, seed ${seed}`;
  const note =
    roundedUp &&
    `--matches ${roundedUp.from} was rounded up to ${roundedUp.to}, to make whole deals.`;
  return [printable(title), ...(note ? [note] : [])];
}

/** What a game calls its seats, if anything. */
type Named = Pick<Cast, 'seatNames'>;

export function reportLines(report: Report, game: Named): string[] {
  const title = titleLines(report);
  if (report.matches === 0) return title;
  // Wins say all that there is to say of two seats, unless they have scores.
  const ranks = report.seats > 2 || hasScores(report) ? ['', ...rankLines(report)] : [];
  if ('pairs' in report) return [...title, '', ...fieldLines(report), ...ranks];
  const [figures, verdicts] =
    'wins' in report
      ? [[...duelLines(report, game), ...ranks], eloLines(report)]
      : [['', ...rankingLines(report, game)], []];
  const closing = [identicalLines(report), [...verdicts, ...sequentialLines(report)]];
  return [
    ...title,
    ...figures,
    ...closing.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])),
  ];
}

function duelLines(report: DuelReport, game: Named): string[] {
  return [
    ...SEATS.flatMap((side) => contestantLines(report, side)),
    `drawn ${report.draws}`,
    '',
    ...report.bySeat.flatMap((standing) => seatLines(report, standing, game)),
  ];
}

function identicalLines({ deals, identicalDeals, ...report }: Report): string[] {
  if (identicalDeals === 0) return [];
  const legs = 'wins' in report ? 'both legs' : 'all legs';
  return wrapped(
    `In ${identicalDeals} of ${deals} deals ${legs} were the same match, which is one sample.`,
  );
}

function eloLines({ names, eloDifference: { elo, interval95 } }: DuelReport): string[] {
  return wrapped(
    `${labelOf(names, 0)} is ${signed(elo)} Elo against ${labelOf(names, 1)} ` +
      `(95% interval ${interval95.map(signed).join(' to ')}).`,
  );
}

function sequentialLines({ names, sequential }: Report): string[] {
  if (!sequential) return [];
  return wrapped(
    sequential.stronger === null
      ? 'Undecided: neither was shown to be the stronger, which does not make them equal.'
      : `Decided: ${labelOf(names, sequential.stronger)} is the stronger, at 95% confidence.`,
  );
}

function contestantLines(report: DuelReport, side: SeatOfTwo): string[] {
  const { names, matches, wins, interval95, msPerMove, forfeits, firstForfeits } = report;
  const pace = msPerMove[side] === null ? '' : `, ${msPerMove[side]} ms a move`;
  const standing = report.byDeck[side];
  const deck = standing && 'contestant' in standing ? `, deck ${printable(standing.deck)}` : '';
  const causes = firstForfeits
    .filter(({ contestant }) => contestant === side)
    .map(({ match, reason }) => ({ reason, where: `match ${match}` }));
  return [
    `${labelOf(names, side)}${deck}`,
    `  ${score(wins[side], matches, interval95[side])}${pace}`,
    ...(forfeits[side] ? [`  forfeited ${forfeits[side]}`] : []),
    ...causeLines(forfeits[side] ?? 0, causes, '    '),
  ];
}

function seatLines(
  { names, matches, byDeck }: DuelReport,
  { seat, wins, interval95, contestants }: SeatStanding,
  game: Named,
): string[] {
  const standing = byDeck[seat];
  const deck = standing && 'seat' in standing ? standing.deck : undefined;
  return [
    `${seatCalled(game, seat)}${deck === undefined ? '' : `, deck ${deck}`}`,
    `  ${score(wins, matches, interval95)}`,
    ...SEATS.map(
      (side) =>
        `  ${contestants[side].wins} of ${contestants[side].matches} as ${labelOf(names, side)}`,
    ),
  ];
}

/** As many as fit the screen. A larger field's cross table goes on below. */
const OPPONENTS_ACROSS = 6;

function fieldLines(report: FieldReport): string[] {
  return [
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
        where: `match ${match} against ${numberOf(opponent)}`,
      })),
  );
  return [
    '',
    ...wrapped(`${standingLabel(report, standing)} forfeited ${standing.forfeits}`),
    ...causeLines(standing.forfeits, causes),
  ];
}
