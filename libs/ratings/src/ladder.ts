import { otherSeat, type Pair, type Seat } from '#match';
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
export interface Encounter {
  readonly matchId: string;
  readonly game: string;
  readonly players: Pair<string>;
  readonly winner: Seat | null;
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

  /** One rating period for both seats, from what both had before it. */
  count(encounter: Encounter): RatingChange[] {
    const moves = [this.move(encounter, 0), this.move(encounter, 1)];
    for (const { after } of moves) this.held.set(keyOf(after.game, after.playerId), after);
    return moves.map(({ change }) => change);
  }

  private move(encounter: Encounter, seat: Seat): { after: Rating; change: RatingChange } {
    const { matchId, game, players, winner, playedAt, unbounded } = encounter;
    const before = this.held.get(keyOf(game, players[seat])) ?? { ...NEWCOMER, matches: 0 };
    const against = this.entering(encounter, otherSeat(seat));
    const score = winner === null ? 0.5 : Number(winner === seat);
    const reached = afterPeriod(this.entering(encounter, seat), [{ against, score }]);
    const strength = unbounded ? reached : bounded(reached);
    const { rating, deviation } = strength;
    const place = { playerId: players[seat], game, matches: before.matches + 1, playedAt };
    return {
      after: { ...place, ...strength, standing: standingOf(strength) },
      change: { ...place, matchId, seat, rating, deviation, change: rating - before.rating },
    };
  }

  private entering({ game, players, playedAt, unbounded }: Encounter, seat: Seat): Strength {
    const last = this.held.get(keyOf(game, players[seat]));
    if (!last) return NEWCOMER;
    // Servers' clocks differ, so a match can seem to end before the one ahead of it.
    const idleMs = Math.max(0, playedAt.getTime() - last.playedAt.getTime());
    return afterIdling(unbounded ? last : recovered(last), Math.floor(idleMs / WEEK_MS));
  }
}
