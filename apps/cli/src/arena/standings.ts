import { otherSeat, type Pair, pairOf, type Seat, SEATS } from '#two-seats';
import { type DealScore, pairedInterval, type Sample, sampleOf } from './interval.js';
import { type ArenaResult, legOf } from './match-plan.js';

interface Winner {
  readonly seat: Seat;
  readonly contestant: Seat;
}

interface Leg {
  readonly won: Winner | null;
  readonly fingerprint: string;
}

/** One way for a deal to go, and how many went that way. */
interface DealResult {
  readonly winners: readonly (Winner | null)[];
  readonly identical: boolean;
  readonly deals: number;
}

/** Pairs the legs up as they finish. A deal that has only one so far counts with that one. */
class DealTally {
  private readonly unpaired = new Map<number, Leg>();
  private readonly paired = new Map<string, DealResult>();

  add(deal: number, leg: Leg): void {
    const other = this.unpaired.get(deal);
    if (!other) return void this.unpaired.set(deal, leg);
    this.unpaired.delete(deal);
    const went = {
      winners: [other.won, leg.won],
      identical: other.fingerprint === leg.fingerprint,
    };
    const key = JSON.stringify(went);
    this.paired.set(key, { ...went, deals: (this.paired.get(key)?.deals ?? 0) + 1 });
  }

  counts(): { deals: number; identicalDeals: number } {
    const count = (results: DealResult[]): number =>
      results.reduce((sum, { deals }) => sum + deals, 0);
    const all = this.results();
    return { deals: count(all), identicalDeals: count(all.filter(({ identical }) => identical)) };
  }

  /** For the share of matches that one seat, or one contestant, won. */
  interval(by: keyof Winner, side: Seat): Pair<number> {
    return pairedInterval(this.scores((winner) => Number(winner?.[by] === side)));
  }

  /** The first contestant's score, in which a draw is half a win. */
  sample(): Sample {
    return sampleOf(this.scores((winner) => (winner ? Number(winner.contestant === 0) : 0.5)));
  }

  private scores(worth: (winner: Winner | null) => number): DealScore[] {
    return this.results().map(({ winners, identical, deals }) => ({
      legs: winners.length,
      wins: winners.reduce((sum, winner) => sum + worth(winner), 0),
      identical,
      deals,
    }));
  }

  private results(): DealResult[] {
    const singles = Array.from(this.unpaired.values(), ({ won }) => [won]);
    return [
      ...this.paired.values(),
      ...singles.map((winners) => ({ winners, identical: false, deals: 1 })),
    ];
  }
}

const MOST_FORFEITS_LISTED = 20;

/** How a seat did, whoever held it. */
export interface SeatStanding {
  readonly seat: Seat;
  readonly wins: number;
  readonly interval95: Pair<number>;
  /** How each contestant did there. */
  readonly contestants: Pair<{ readonly matches: number; readonly wins: number }>;
}

/** What two contestants' matches came to. Each pair is the first contestant's figure, then the second's. */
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
  readonly deals: number;
  /** Deals whose two legs were the same match. */
  readonly identicalDeals: number;
  readonly bySeat: Pair<SeatStanding>;
}

/** Adds results up in whatever order they finish, to the same report. */
export class Standings {
  private matches = 0;
  private readonly totals = pairOf(() => ({ moves: 0, ms: 0, forfeits: 0 }));
  /** By seat, and then by contestant. */
  private readonly held = pairOf(() => pairOf(() => ({ matches: 0, wins: 0 })));
  private readonly deals = new DealTally();
  private firstForfeits: Report['firstForfeits'] = [];

  add(match: number, { winner, forfeits, fingerprint, moves, thinkingMs }: ArenaResult): void {
    const { deal, swapped } = legOf(match);
    const contestantIn = (seat: Seat): Seat => (swapped ? otherSeat(seat) : seat);
    this.matches++;
    const won = winner === null ? null : { seat: winner, contestant: contestantIn(winner) };
    this.deals.add(deal, { won, fingerprint });
    for (const seat of SEATS) {
      const contestant = contestantIn(seat);
      this.held[seat][contestant].matches++;
      this.held[seat][contestant].wins += Number(winner === seat);
      this.totals[contestant].moves += moves[seat];
      this.totals[contestant].ms += thinkingMs[seat];
    }
    for (const { seat, reason } of forfeits) {
      const contestant = contestantIn(seat);
      this.totals[contestant].forfeits++;
      this.firstForfeits = [...this.firstForfeits, { match, contestant, reason }]
        .sort((one, other) => one.match - other.match)
        .slice(0, MOST_FORFEITS_LISTED);
    }
  }

  sample(): Sample {
    return this.deals.sample();
  }

  report(): Report {
    const { matches, totals, held, deals, firstForfeits } = this;
    const wins = pairOf((side) => held[0][side].wins + held[1][side].wins);
    return {
      matches,
      wins,
      draws: matches - wins[0] - wins[1],
      interval95: pairOf((side) => deals.interval('contestant', side)),
      msPerMove: pairOf((side) =>
        totals[side].moves === 0 ? null : Number((totals[side].ms / totals[side].moves).toFixed(3)),
      ),
      forfeits: pairOf((side) => totals[side].forfeits),
      firstForfeits,
      ...deals.counts(),
      bySeat: pairOf((seat) => ({
        seat,
        wins: held[seat][0].wins + held[seat][1].wins,
        interval95: deals.interval('seat', seat),
        contestants: held[seat],
      })),
    };
  }
}
