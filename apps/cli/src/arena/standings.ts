import type { Seat } from '#match';
import type { ArenaResult } from './match-plan.js';

export const MOST_FORFEITS_LISTED = 20;

/** How one side did in one match. */
export interface Placing {
  /** Its place on the command line. */
  readonly contestant: number;
  readonly seats: readonly Seat[];
  readonly rank: number;
  readonly won: boolean;
  readonly score: number | null;
}

export type Leg = readonly Placing[];

/** One way for a deal to go, and how many went that way. */
export interface DealResult {
  readonly legs: readonly Leg[];
  /** True if it had several legs, and all were the same match. */
  readonly identical: boolean;
  readonly deals: number;
}

export interface ListedForfeit {
  readonly match: number;
  readonly contestant: number;
  readonly reason: string;
}

/** What a contestant has done, in all its seats. */
export interface Conduct {
  moves: number;
  ms: number;
  forfeits: number;
}

interface Played {
  readonly match: number;
  readonly leg: Leg;
  readonly fingerprint: string;
}

/** Adds one line-up's results up in whatever order they finish, to the same figures. */
export class Standings {
  firstForfeits: readonly ListedForfeit[] = [];
  private readonly conduct = new Map<number, Conduct>();
  private readonly unfinished = new Map<number, readonly Played[]>();
  private readonly finished = new Map<string, DealResult>();

  /** `legs` is how many a whole deal has. */
  add(
    { match, deal, legs }: Record<'match' | 'deal' | 'legs', number>,
    leg: Leg,
    { seats, forfeits, fingerprint }: ArenaResult,
  ): void {
    for (const { contestant, seats: held } of leg) {
      const conduct = this.conductOf(contestant);
      for (const { moves, thinkingMs } of seats.filter(({ seat }) => held.includes(seat))) {
        conduct.moves += moves;
        conduct.ms += thinkingMs;
      }
      const forfeit = forfeits.find(({ seat }) => held.includes(seat));
      if (!forfeit) continue;
      conduct.forfeits++;
      this.firstForfeits = [...this.firstForfeits, { match, contestant, reason: forfeit.reason }]
        .sort((one, other) => one.match - other.match)
        .slice(0, MOST_FORFEITS_LISTED);
    }

    const played = [...(this.unfinished.get(deal) ?? []), { match, leg, fingerprint }];
    played.sort((one, other) => one.match - other.match);
    if (played.length < legs) return void this.unfinished.set(deal, played);
    this.unfinished.delete(deal);
    const went = resultOf(played);
    const key = JSON.stringify(went);
    this.finished.set(key, { ...went, deals: (this.finished.get(key)?.deals ?? 0) + 1 });
  }

  conductOf(contestant: number): Conduct {
    const conduct = this.conduct.get(contestant) ?? { moves: 0, ms: 0, forfeits: 0 };
    this.conduct.set(contestant, conduct);
    return conduct;
  }

  /** A deal that lacks some legs counts with those that it has. */
  results(): DealResult[] {
    return [...this.finished.values(), ...Array.from(this.unfinished.values(), resultOf)];
  }
}

function resultOf(played: readonly Played[]): DealResult {
  const different = new Set(played.map(({ fingerprint }) => fingerprint)).size;
  const identical = played.length > 1 && different === 1;
  return { legs: played.map(({ leg }) => leg), identical, deals: 1 };
}
