// What some deals say of a contestant, of a seat, or of a contestant in a seat.
import type { Pair } from '#two-seats';
import {
  type DealScore,
  meanInterval,
  momentsOf,
  pairedInterval,
  rounded,
  type Sample,
  sampleOf,
} from './interval.js';
import type { DealResult, Leg, Placing } from './standings.js';

export interface RankFigures {
  readonly matches: number;
  /** How often it had each rank, from 1. One who holds several sides has several in a match. */
  readonly ranks: readonly number[];
  /** Null, like its interval, if it has played no match. */
  readonly meanRank: number | null;
  readonly interval95: Pair<number> | null;
  /** Of the matches that ended with scores. */
  readonly meanScore: number | null;
  readonly scoreInterval95: Pair<number> | null;
}

export class Figures {
  constructor(private readonly results: readonly DealResult[]) {}

  /** The figures of only some placings. */
  where(counts: (placing: Placing) => boolean): Figures {
    return new Figures(
      this.results.map((deal) => ({ ...deal, legs: deal.legs.map((leg) => leg.filter(counts)) })),
    );
  }

  of(contestant: number): Figures {
    return this.where((placing) => placing.contestant === contestant);
  }

  in(seat: number): Figures {
    return this.where(({ seats }) => seats.includes(seat));
  }

  get matches(): number {
    return this.sum(({ legs }) => legs.filter((leg) => leg.length > 0).length);
  }

  get deals(): number {
    return this.sum(() => 1);
  }

  get identicalDeals(): number {
    return this.sum(({ identical }) => Number(identical));
  }

  get wins(): number {
    return this.count(({ won }) => won);
  }

  /** The worst that anyone has had. */
  get lastRank(): number {
    return this.results.reduce(
      (last, { legs }) => Math.max(last, ...legs.flat().map(({ rank }) => rank)),
      1,
    );
  }

  /** For the share of matches won. */
  winInterval(): Pair<number> {
    return pairedInterval(this.meansOf(({ won }) => Number(won)));
  }

  /** A contestant's score in a duel, in which a draw is half a win. */
  sample(contestant: number): Sample {
    const worth = (leg: Leg): number => {
      const winner = leg.find(({ won }) => won);
      return winner ? Number(winner.contestant === contestant) : 0.5;
    };
    return sampleOf(this.scores(worth));
  }

  byRank(lastRank: number): RankFigures {
    const { matches } = this;
    // As a share of the way from the last rank to the first, a rank has the interval of a win.
    const shares = this.meansOf(({ rank }) => (lastRank - rank) / (lastRank - 1));
    const rankAt = (share: number): number => rounded(lastRank - share * (lastRank - 1));
    const [low, high] = pairedInterval(shares);
    const scores = this.meansOf(({ score }) => score);
    return {
      matches,
      ranks: Array.from({ length: lastRank }, (_, n) => this.count(({ rank }) => rank === n + 1)),
      meanRank: matches === 0 ? null : rankAt(momentsOf(shares).mean),
      interval95: matches === 0 ? null : [rankAt(high), rankAt(low)],
      meanScore: scores.length === 0 ? null : rounded(momentsOf(scores).mean),
      scoreInterval95: meanInterval(scores),
    };
  }

  private sum(of: (deal: DealResult) => number): number {
    return this.results.reduce((sum, deal) => sum + of(deal) * deal.deals, 0);
  }

  private count(counts: (placing: Placing) => boolean): number {
    return this.sum(({ legs }) => legs.flat().filter(counts).length);
  }

  /** Several placings in one match are not independent, so a match counts once, with their mean. */
  private meansOf(value: (placing: Placing) => number | null): DealScore[] {
    return this.scores((leg) => {
      const values = leg.flatMap((placing) => value(placing) ?? []);
      return values.length === 0 ? null : totalOf(values) / values.length;
    });
  }

  private scores(worth: (leg: Leg) => number | null): DealScore[] {
    return this.results.flatMap(({ legs, identical, deals }) => {
      const values = legs.flatMap((leg) => worth(leg) ?? []);
      return values.length === 0
        ? []
        : { legs: values.length, total: totalOf(values), identical, deals };
    });
  }
}

export const totalOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

/** How far the first of two contestants' mean rank is ahead over one deal, from -1 to 1. */
export function leadIn(legs: readonly Leg[], lastRank: number): number {
  const meanRank = (contestant: number): number => {
    const own = legs.flat().filter((placing) => placing.contestant === contestant);
    return totalOf(own.map(({ rank }) => Math.min(rank, lastRank))) / own.length;
  };
  return (meanRank(1) - meanRank(0)) / (lastRank - 1);
}
