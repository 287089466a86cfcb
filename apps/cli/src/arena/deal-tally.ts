import type { Pair, Seat } from '#match';
import { type DealScore, pairedInterval, type Sample, sampleOf } from './interval.js';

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
export class DealTally {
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
