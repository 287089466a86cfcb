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
  holding<T>(playerId: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.inTurn(playerId, () =>
      inTransaction(this.database, async (transaction) => {
        await transaction.run(LOCK, [playerId]).catch(missedTurn);
        return work(transaction);
      }),
    );
  }

  /** The same for somebody who may be no player yet, in a transaction of Prisma's. */
  holdingIdentity<T>(
    { issuer, subject }: { issuer: string; subject: string },
    work: (transaction: Prisma.TransactionClient) => Promise<T>,
  ): Promise<T> {
    const key = `${issuer} ${subject}`;
    return this.inTurn(key, () =>
      this.database.prisma.$transaction(async (transaction) => {
        await this.take(transaction, key);
        return work(transaction);
      }),
    );
  }

  private async inTurn<T>(key: string, attempt: () => Promise<T>): Promise<T> {
    const entry =
      this.latest.get(key)?.then(attempt, (error: unknown) => {
        if (isOutage(error)) throw error;
        return attempt();
      }) ?? attempt();
    this.latest.set(key, entry);
    try {
      return await entry;
    } finally {
      if (this.latest.get(key) === entry) this.latest.delete(key);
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
