import { duelsOf, type Ranking, type Seat } from '#match';
import type { Counted } from './counting.js';
import {
  afterIdling,
  afterPeriod,
  bounded,
  NEWCOMER,
  recovered,
  standingOf,
  type Strength,
} from './glicko.js';

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** A finished match that counts. */
export interface Encounter extends Pick<Ranking, 'ranks' | 'teams'>, Counted {
  readonly matchId: string;
  readonly game: string;
  /** By seat. */
  readonly players: readonly string[];
  readonly playedAt: Date;
  /** True if it was counted before there were bounds, and so must come out the same again. */
  readonly unbounded: boolean;
}

/** A player's rating in one game, as their last encounter left it. */
export interface Rating extends Strength {
  readonly playerId: string;
  readonly game: string;
  readonly standing: number;
  readonly matches: number;
  readonly playedAt: Date;
}

/** What an encounter did to one seat's rating. */
export interface RatingChange extends Omit<Rating, 'volatility' | 'standing'> {
  readonly matchId: string;
  readonly seat: Seat;
  readonly change: number;
}

const keyOf = (game: string, playerId: string): string => `${game} ${playerId}`;

function playerAt({ players }: Encounter, seat: Seat): string {
  const playerId = players[seat];
  if (playerId === undefined) throw new RangeError(`The match has no seat ${seat}.`);
  return playerId;
}

/** Some players' ratings, moved on by one encounter after another. */
export class Ladder {
  private readonly held: Map<string, Rating>;

  /** A player who is not among these starts as a newcomer. */
  constructor(ratings: readonly Rating[]) {
    this.held = new Map(ratings.map((one) => [keyOf(one.game, one.playerId), one]));
  }

  get ratings(): Rating[] {
    return [...this.held.values()];
  }

  /** One rating period for each seat, against each of another team, from what all had before it. */
  count(encounter: Encounter): RatingChange[] {
    const moves = encounter.rated.map((seat) => this.move(encounter, seat));
    for (const { after } of moves) this.held.set(keyOf(after.game, after.playerId), after);
    return moves.map(({ change }) => change);
  }

  private move(encounter: Encounter, seat: Seat): { after: Rating; change: RatingChange } {
    const { matchId, game, present, playedAt, unbounded } = encounter;
    const playerId = playerAt(encounter, seat);
    const before = this.held.get(keyOf(game, playerId)) ?? { ...NEWCOMER, matches: 0 };
    const results = duelsOf(encounter, seat)
      .filter(({ against }) => present.includes(against))
      .map(({ against, score }) => ({ against: this.entering(encounter, against), score }));
    const reached = afterPeriod(this.entering(encounter, seat), results);
    const strength = unbounded ? reached : bounded(reached);
    const { rating, deviation } = strength;
    const place = { playerId, game, matches: before.matches + 1, playedAt };
    return {
      after: { ...place, ...strength, standing: standingOf(strength) },
      change: { ...place, matchId, seat, rating, deviation, change: rating - before.rating },
    };
  }

  private entering(encounter: Encounter, seat: Seat): Strength {
    const { game, playedAt, unbounded } = encounter;
    const last = this.held.get(keyOf(game, playerAt(encounter, seat)));
    if (!last) return NEWCOMER;
    // Servers' clocks differ, so a match can seem to end before the one ahead of it.
    const idleMs = Math.max(0, playedAt.getTime() - last.playedAt.getTime());
    return afterIdling(unbounded ? last : recovered(last), Math.floor(idleMs / WEEK_MS));
  }
}
