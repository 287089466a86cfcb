import type pg from 'pg';
import type { Database, Statement } from './database.js';
import { isOutage } from './failures.js';

/** Where statements run: on the pool, each by itself, or in a transaction. */
export type Session = Pick<Database, 'run'>;

/** Statements that commit together, or not at all. */
export interface Transaction extends Session {
  /** Keeps an effect, such as telling others, until the commit. A rollback drops it. */
  afterCommit(effect: () => void): void;
}

/**
 * Commits what `work` did, unless it throws. It must ask nothing of the pool meanwhile: the
 * embedded database has only the one connection, and any other pool can run out.
 */
export async function inTransaction<T>(
  { pool }: Database,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const effects: (() => void)[] = [];
  const client = await pool.connect();
  let result: T;
  let broken = false;
  try {
    await client.query('BEGIN');
    result = await work({
      run: async <Row extends pg.QueryResultRow>({ name, text }: Statement, values: unknown[]) =>
        (await client.query<Row>({ name, text, values })).rows,
      afterCommit: (effect) => effects.push(effect),
    });
    await client.query('COMMIT');
  } catch (error) {
    // A connection that has gone silent would only keep the caller waiting as long again.
    broken = isOutage(error);
    if (!broken) await client.query('ROLLBACK').catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
  for (const effect of effects) effect();
  return result;
}

const LIMIT_IDLING: Statement = {
  name: 'limit-idling',
  text: "SELECT set_config('idle_in_transaction_session_timeout', '10s', true)",
};

/** For a transaction that takes a lock: a server that freezes in it must not keep that from the others. */
export async function limitIdling({ embedded }: Database, transaction: Transaction): Promise<void> {
  if (!embedded) await transaction.run(LIMIT_IDLING, []);
}
