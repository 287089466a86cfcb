import { Injectable } from '@nestjs/common';
import {
  Database,
  inTransaction,
  isOutage,
  missedTurn,
  type Prisma,
  type Statement,
  type Transaction,
} from '#database';

// It is a statement of its own, because a count beside it would see the rows from before the wait.
const LOCK: Statement = {
  name: 'lock-player',
  text: 'SELECT pg_advisory_xact_lock(hashtext($1))',
};

const TRY_LOCKS: Statement = {
  name: 'try-to-lock-players',
  text: 'SELECT FROM unnest($1::text[]) AS id WHERE pg_try_advisory_xact_lock(hashtext(id))',
};

/**
 * A lock for each player, on all servers. It makes a limit on what a player has exact: each of their
 * transactions counts what the one before it added.
 */
@Injectable()
export class PlayerLocks {
  /** Each player's last transaction that is under way here. */
  private readonly latest = new Map<string, Promise<unknown>>();

  constructor(private readonly database: Database) {}

  /**
   * Runs a transaction that holds the player's lock. A burst waits here, and not on every connection
   * of the pool. In an outage they all fail with the first.
   */
  async holding<T>(playerId: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> =>
      inTransaction(this.database, async (transaction) => {
        await transaction.run(LOCK, [playerId]).catch(missedTurn);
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

  /** The same lock, for a transaction of Prisma's. */
  async take(transaction: Prisma.TransactionClient, playerId: string): Promise<void> {
    await transaction.$executeRawUnsafe(LOCK.text, playerId);
  }

  /** Takes several players' locks. It never waits, and so cannot deadlock: false if one is taken. */
  async tryAll(transaction: Transaction, playerIds: readonly string[]): Promise<boolean> {
    return (await transaction.run(TRY_LOCKS, [playerIds])).length === playerIds.length;
  }
}
