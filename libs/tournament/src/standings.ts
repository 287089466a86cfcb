import { type Card, cardsOf, type POINTS, pointsOn } from './card.js';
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
  const format = formatOf(tournament.plan);
  const cards = cardsOf(tournament);
  const points = new Map(
    cards.map((one) => [one.playerId, pointsOn(one, format.bye === 'scores')]),
  );
  const pointsOf = (playerId: string): number => points.get(playerId) ?? 0;

  const lines = cards.map((card) => {
    const { playerId, byes, seed, withdrawn } = card;
    return {
      playerId,
      points: pointsOf(playerId),
      wins: count(card, 'win'),
      draws: count(card, 'draw'),
      losses: count(card, 'loss'),
      byes,
      tieBreak: format.tieBreak(card, pointsOf),
      seed,
      withdrawn,
    };
  });
  const ranked = lines.map((line) => {
    const ahead = lines.filter((other) => format.lead(other, line) > 0);
    return { rank: ahead.length + 1, ...line };
  });
  return ranked.sort((a, b) => a.rank - b.rank || b.points - a.points || a.seed - b.seed);
}

function count({ meetings }: Card, wanted: keyof typeof POINTS): number {
  return meetings.filter(({ result }) => result === wanted).length;
}
