// An arena's result by rank.
import { type Cast, printable, seatCalled } from '#narration';
import { type RankFigures, totalOf } from '../arena/figures.js';
import type { ContestantRanks, RankReport } from '../arena/report.js';
import { causeLines, numberOf, tableLines } from './arena-table.js';
import { wrapped } from './text.js';

const SUFFIXES = ['st', 'nd', 'rd'];

const fixed = (value: number | null): string => value?.toFixed(2) ?? '-';
const range = (interval: RankFigures['interval95']): string =>
  interval?.map(fixed).join(' to ') ?? '-';

const labelOf = ({ contestant, name }: ContestantRanks): string =>
  printable(`${numberOf(contestant)} ${name}`);

const bestFirst = ({ byRank }: RankReport): ContestantRanks[] =>
  byRank.toSorted((one, other) => (one.meanRank ?? Infinity) - (other.meanRank ?? Infinity));

export const hasScores = ({ byRank }: RankReport): boolean =>
  byRank.some(({ meanScore }) => meanScore !== null);

/** The whole result of a run that is no duel. */
export function rankingLines(report: RankReport, game: Pick<Cast, 'seatNames'>): string[] {
  const paces = bestFirst(report).map((own) => ({
    cells: [String(own.matches), fixed(report.msPerMove[own.contestant] ?? null)],
    label: labelOf(own),
  }));
  return [
    ...rankLines(report),
    ...(report.seats > 1 ? ['', ...seatLines(report, game)] : []),
    '',
    ...tableLines([{ cells: ['Matches', 'ms a move'], label: '' }, ...paces]),
    ...bestFirst(report).flatMap((own) => forfeitLines(report, own)),
  ];
}

/** Each contestant's ranks, and then its scores if the game gave any. */
export function rankLines(report: RankReport): string[] {
  const contestants = bestFirst(report);
  const isSoleTeam = new Set(report.teams).size === 1;
  const places = isSoleTeam
    ? ['Won', 'Lost']
    : (contestants[0]?.ranks ?? []).map((_, n) => `${n + 1}${SUFFIXES[n] ?? 'th'}`);
  const countsOf = ({ ranks }: ContestantRanks): readonly number[] =>
    isSoleTeam ? [ranks[0] ?? 0, totalOf(ranks.slice(1))] : ranks;
  const ranks = tableLines([
    { cells: ['Mean rank', '95% interval', ...places], label: 'Contestant' },
    ...contestants.map((own) => ({
      cells: [fixed(own.meanRank), range(own.interval95), ...countsOf(own).map(String)],
      label: labelOf(own),
    })),
  ]);
  if (!hasScores(report)) return ranks;
  const scores = contestants.map((own) => ({
    cells: [fixed(own.meanScore), range(own.scoreInterval95)],
    label: labelOf(own),
  }));
  const heading = { cells: ['Mean score', '95% interval'], label: '' };
  return [...ranks, '', ...tableLines([heading, ...scores])];
}

function seatLines(report: RankReport, game: Pick<Cast, 'seatNames'>): string[] {
  const contestants = bestFirst(report);
  const numbers = contestants.map(({ contestant }) => numberOf(contestant));
  return [
    'Mean rank by seat: of all who sat there, and of each.',
    ...tableLines([
      { cells: ['All', '95% interval', ...numbers], label: '' },
      ...report.ranksBySeat.map(({ seat, meanRank, interval95 }) => ({
        cells: [
          fixed(meanRank),
          range(interval95),
          ...contestants.map(({ bySeat }) => fixed(bySeat[seat]?.meanRank ?? null)),
        ],
        label: seatCalled(game, seat),
      })),
    ]),
  ];
}

function forfeitLines({ forfeits, firstForfeits }: RankReport, own: ContestantRanks): string[] {
  const count = forfeits[own.contestant];
  if (!count) return [];
  const causes = firstForfeits
    .filter(({ contestant }) => contestant === own.contestant)
    .map(({ match, lineup, reason }) => ({
      reason,
      where: `match ${match}${lineup ? ` of ${lineup}` : ''}`,
    }));
  return ['', ...wrapped(`${labelOf(own)} forfeited ${count}`), ...causeLines(count, causes)];
}
