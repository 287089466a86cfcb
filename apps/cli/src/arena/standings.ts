import { otherSeat, type Pair, pairOf, type Seat, SEATS } from '#match';
import type { BoutResult } from './bout.js';

const MOST_FORFEITS_LISTED = 20;

/** What an arena run came to. Each pair is the first contestant's figure, then the second's. */
export interface Report {
  readonly matches: number;
  readonly wins: Pair<number>;
  readonly draws: number;
  /** For each contestant's share of all matches won. */
  readonly interval95: Pair<Pair<number>>;
  /** Null if none of its moves was timed. */
  readonly msPerMove: Pair<number | null>;
  readonly forfeits: Pair<number>;
  readonly firstForfeits: readonly { match: number; contestant: Seat; reason: string }[];
}

/** Adds results up in whatever order they finish, to the same report. */
export class Standings {
  private matches = 0;
  private readonly totals = pairOf(() => ({ wins: 0, moves: 0, ms: 0, forfeits: 0 }));
  private firstForfeits: Report['firstForfeits'] = [];

  add(match: number, swapped: boolean, { winner, forfeit, moves, thinkingMs }: BoutResult): void {
    this.matches++;
    for (const seat of SEATS) {
      const contestant = swapped ? otherSeat(seat) : seat;
      const total = this.totals[contestant];
      total.wins += Number(winner === seat);
      total.moves += moves[seat];
      total.ms += thinkingMs[seat];
      if (forfeit?.seat !== seat) continue;
      total.forfeits++;
      this.firstForfeits = [...this.firstForfeits, { match, contestant, reason: forfeit.reason }]
        .sort((one, other) => one.match - other.match)
        .slice(0, MOST_FORFEITS_LISTED);
    }
  }

  report(): Report {
    const { matches, totals, firstForfeits } = this;
    const wins = pairOf((side) => totals[side].wins);
    return {
      matches,
      wins,
      draws: matches - wins[0] - wins[1],
      interval95: pairOf((side) => wilsonInterval(wins[side], matches)),
      msPerMove: pairOf((side) =>
        totals[side].moves === 0 ? null : Number((totals[side].ms / totals[side].moves).toFixed(3)),
      ),
      forfeits: pairOf((side) => totals[side].forfeits),
      firstForfeits,
    };
  }
}

/** Wilson's 95% interval for a share, which holds up near 0 and 1 and for few trials. */
export function wilsonInterval(successes: number, trials: number): Pair<number> {
  const z = 1.96;
  const centre = successes + z ** 2 / 2;
  const reach = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  const bound = (value: number): number => Math.abs(Number((value / (trials + z ** 2)).toFixed(4)));
  return [bound(centre - reach), bound(centre + reach)];
}
