import { Inject, Injectable } from '@nestjs/common';
import type { Statement, Transaction } from '#database';
import { refusal, type Refusal } from '#match';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { PlayerLocks } from '../players/player-locks.js';

const MOST_UNFINISHED = 1000;

const OVER_QUOTA: Refusal = {
  ...refusal(
    'rate-limited',
    `You have ${MOST_UNFINISHED} unfinished matches. Finish, resign or cancel one first.`,
  ),
  retryAfterSeconds: 60,
};

// Invitations that others have sent do not count, or anyone could use up a player's quota.
const UNFINISHED: Statement = {
  name: 'unfinished',
  text: `
    SELECT count(*)::integer FROM match_seats
    WHERE player_id = $1 AND status IN ('waiting', 'playing') AND active`,
};

/** Bounds a player's unfinished matches. A move does not ask it. */
@Injectable()
export class MatchQuota {
  /** False if the operator has lifted the limits. */
  readonly applies: boolean;

  constructor(
    private readonly locks: PlayerLocks,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.applies = settings.GEMFALL_RATE_LIMIT > 0;
  }

  /** Runs `enter` under the player's lock, if there is room for one more match. */
  admit<T>(playerId: string, enter: (into: Transaction) => Promise<T>): Promise<T | Refusal> {
    return this.locks.holding(
      playerId,
      async (into) => (await this.refusalIn(into, playerId)) ?? enter(into),
    );
  }

  /** Why a player may not enter another match. It holds only if the transaction has their lock. */
  async refusalIn(transaction: Transaction, playerId: string): Promise<Refusal | null> {
    if (!this.applies) return null;
    const [row] = await transaction.run<{ count: number }>(UNFINISHED, [playerId]);
    return (row?.count ?? 0) < MOST_UNFINISHED ? null : OVER_QUOTA;
  }
}
