import { type Card, cardsOf, type Meeting, pointsOn } from './card.js';
import { formatOf } from './formats/formats.js';
import type { Tournament } from './tournament.js';

/** An entrant's place. Wins, draws and losses count pairings, not matches. */
export interface Standing {
  /** Shared by those whom nothing separates, as in 1, 2, 2, 4. */
  readonly rank: number;
  readonly playerId: string;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  /** Buchholz in Swiss, Sonneborn-Berger in a round robin, and 0 in a knockout. */
  readonly tieBreak: number;
  readonly seed: number;
  readonly withdrawn: boolean;
}

/** The table as it stands, from the first rank down. Only decided pairings count. */
export function standingsOf(tournament: Tournament): Standing[] {
  return tableOf(tournament).standings;
}

/** Who would win if it ended now. There may be several, or nobody. */
export function winnersOf(tournament: Tournament): string[] {
  const { standings, leaders } = tableOf(tournament);
  return standings.map(({ playerId }) => playerId).filter((id) => leaders.has(id));
}

/** First place goes to the best of those who can still win, and the others follow by their scores. */
function tableOf(tournament: Tournament): { standings: Standing[]; leaders: Set<string> } {
  const format = formatOf(tournament.plan);
  const cards = cardsOf(tournament);
  const byPlayer = new Map(cards.map((card) => [card.playerId, card]));
  const field = { byPlayer, rounds: tournament.status === 'open' ? 0 : tournament.round };

  const lines = cards.map((card) => {
    const { playerId, byes, seed, withdrawn } = card;
    return {
      playerId,
      points: pointsOn(card, format.bye === 'scores'),
      wins: count(card, 'win'),
      draws: count(card, 'draw'),
      losses: count(card, 'loss'),
      byes,
      tieBreak: format.tieBreak(card, field),
      seed,
      withdrawn,
    };
  });
  const contending = new Set(cards.filter(format.mayWin).map(({ playerId }) => playerId));
  const contenders = lines.filter(({ playerId }) => contending.has(playerId));
  const best = contenders.filter((line) => !contenders.some((one) => format.lead(one, line) > 0));
  const leaders = new Set(best.map(({ playerId }) => playerId));

  const standings = lines.map((line) => {
    const ahead = lines.filter((one) => leaders.has(one.playerId) || format.lead(one, line) > 0);
    return { rank: leaders.has(line.playerId) ? 1 : ahead.length + 1, ...line };
  });
  standings.sort((a, b) => a.rank - b.rank || b.points - a.points || a.seed - b.seed);
  return { standings, leaders };
}

function count({ meetings }: Card, wanted: Meeting['result']): number {
  return meetings.filter(({ result }) => result === wanted).length;
}
