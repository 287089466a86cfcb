import { Inject, Injectable } from '@nestjs/common';
import {
  Database,
  inTransaction,
  isOutage,
  missedTurn,
  type Statement,
  type Transaction,
} from '#database';
import { refusal, type Refusal } from '#match';
import { type Settings, SETTINGS } from '../../platform/settings.js';

const MOST_UNFINISHED = 1000;

const OVER_QUOTA: Refusal = {
  ...refusal(
    'rate-limited',
    `You have ${MOST_UNFINISHED} unfinished matches. Finish, resign or cancel one first.`,
  ),
  retryAfterSeconds: 60,
};

// It is a statement of its own, because a count beside it would see the rows from before the wait.
const TAKE_TURN: Statement = {
  name: 'take-turn',
  text: 'SELECT pg_advisory_xact_lock(hashtext($1))',
};

const TRY_TURNS: Statement = {
  name: 'try-turns',
  text: 'SELECT FROM unnest($1::text[]) AS id WHERE pg_try_advisory_xact_lock(hashtext(id))',
};

// Invitations that others have sent do not count, or anyone could use up a player's quota.
const UNFINISHED: Statement = {
  name: 'unfinished',
  text: `
    SELECT ((SELECT count(*) FROM matches WHERE player0 = $1 AND status IN ('waiting', 'playing'))
      + (SELECT count(*) FROM matches WHERE player1 = $1 AND status = 'playing'))::integer AS count`,
};

/**
 * Bounds a player's unfinished matches. The transactions in which one player enters matches take
 * turns, on all servers, so each counts what the one before it added. A move takes no turn.
 */
@Injectable()
export class MatchQuota {
  /** False if the operator has lifted the limits. */
  readonly applies: boolean;
  /** Each player's last entry that is under way here. */
  private readonly latest = new Map<string, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.applies = settings.GEMFALL_RATE_LIMIT > 0;
  }

  /** Runs `enter` in the player's turn, if there is room for one more match. */
  admit<T>(playerId: string, enter: (into: Transaction) => Promise<T>): Promise<T | Refusal> {
    return this.inTurn(
      playerId,
      async (into) => (await this.refusalIn(into, playerId)) ?? enter(into),
    );
  }

  /**
   * Runs a transaction in the player's turn, so that what it counts of theirs stays true. A burst
   * waits here, and not on every connection of the pool. In an outage they all fail with the first.
   */
  async inTurn<T>(playerId: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> =>
      inTransaction(this.database, async (transaction) => {
        await transaction.run(TAKE_TURN, [playerId]).catch(missedTurn);
        return work(transaction);
      });
    const entry =
      this.latest.get(playerId)?.then(attempt, (error: unknown) => {
        if (isOutage(error)) throw error;
        return attempt();
      }) ?? attempt();
    this.latest.set(playerId, entry);
    try {
      return await entry;
    } finally {
      if (this.latest.get(playerId) === entry) this.latest.delete(playerId);
    }
  }

  /** Takes several players' turns. It never waits, and so cannot deadlock: false if one is taken. */
  async tryTurns(transaction: Transaction, playerIds: readonly string[]): Promise<boolean> {
    return (await transaction.run(TRY_TURNS, [playerIds])).length === playerIds.length;
  }

  /** Why a player may not enter another match. It holds only if the transaction has their turn. */
  async refusalIn(transaction: Transaction, playerId: string): Promise<Refusal | null> {
    if (!this.applies) return null;
    const [row] = await transaction.run<{ count: number }>(UNFINISHED, [playerId]);
    return (row?.count ?? 0) < MOST_UNFINISHED ? null : OVER_QUOTA;
  }
}
