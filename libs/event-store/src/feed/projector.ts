import type { Database, Prisma, Statement } from '#database';
import type { LoggedEvent } from '#match';
import { EVENT_COLUMNS } from '../match-log.js';

/** Tables that follow from the feed. Each event is applied to them exactly once, in its order. */
export interface FeedProjection {
  /** Names its checkpoint. A new name starts from the first event ever stored. */
  readonly name: string;
  readonly types: readonly string[];
  /**
   * Runs before `apply`, outside the transaction, and so may run again or on two servers at once.
   * It is the place for commands that are safe to repeat.
   */
  prepare?(events: readonly LoggedEvent[]): Promise<void>;
  /** Must use only `transaction`: the embedded database has no second connection. */
  apply(events: readonly LoggedEvent[], transaction: Prisma.TransactionClient): Promise<void>;
  /** Removes all that `apply` wrote. */
  reset(transaction: Prisma.TransactionClient): Promise<void>;
}

const MOST_STEPS_APPLIED = 200;
const MOST_STEPS_SEARCHED = 50_000;
const LONGEST_BATCH_MS = 10_000;
const LONGEST_RESET_MS = 10 * 60_000;

const NEXT_BATCH: Statement = {
  name: 'next-to-project',
  text: `
    WITH span AS (
      SELECT after, least(after + ${MOST_STEPS_SEARCHED}, (SELECT coalesce(max(position), 0) FROM feed)) AS until
      FROM coalesce((SELECT position FROM feed_checkpoints WHERE name = $1), 0) AS after
    ),
    steps AS (
      SELECT position, match_id AS id, first_version, last_version FROM feed
      WHERE position > (SELECT after FROM span) AND position <= (SELECT until FROM span) AND types && $2
      ORDER BY position LIMIT ${MOST_STEPS_APPLIED}
    )
    SELECT after::float8,
      coalesce((SELECT max(position) FROM steps HAVING count(*) = ${MOST_STEPS_APPLIED}), until)::float8 AS until,
      (SELECT coalesce(json_agg(event ORDER BY position, version), '[]') FROM steps, LATERAL (
        SELECT ${EVENT_COLUMNS} FROM events
        WHERE match_id = id AND version BETWEEN first_version AND last_version AND type = ANY ($2)
        ORDER BY version
      ) AS event) AS events
    FROM span`,
};

/** Moves a checkpoint from `$2` to `$3`, unless it has moved or another server is moving it. */
const ADVANCE = `
  INSERT INTO feed_checkpoints AS checkpoint SELECT $1::text, $3::bigint
  WHERE pg_try_advisory_xact_lock('feed_checkpoints'::regclass::oid::integer, hashtext($1))
    AND ($2::bigint = 0 OR EXISTS (SELECT FROM feed_checkpoints WHERE name = $1))
  ON CONFLICT (name) DO UPDATE SET position = $3 WHERE checkpoint.position = $2`;

/** Keeps one projection up with the feed. Of all servers that run it, one applies each batch. */
export class Projector {
  constructor(
    private readonly database: Database,
    private readonly projection: FeedProjection,
  ) {}

  /** Applies one batch, if there is one. `contested` means that another server got it first. */
  async advance(): Promise<'advanced' | 'contested' | 'current'> {
    const { name, types } = this.projection;
    const [batch] = await this.database.run<{
      after: number;
      until: number;
      events: LoggedEvent[];
    }>(NEXT_BATCH, [name, types]);
    if (!batch || batch.until <= batch.after) return 'current';
    const move = [name, batch.after, batch.until];
    const moved =
      batch.events.length > 0
        ? await this.apply(batch.events, move)
        : (await this.database.pool.query(ADVANCE, move)).rowCount;
    return moved ? 'advanced' : 'contested';
  }

  /** Applies all that the feed holds, or sees that another server has. */
  async catchUp(): Promise<void> {
    while ((await this.advance()) !== 'current');
  }

  /** Empties the projection and sets it back to the start, as one. Servers may be running. */
  async reset(): Promise<void> {
    const { name } = this.projection;
    await this.database.prisma.$transaction(
      async (transaction) => {
        await transaction.$executeRaw`
          INSERT INTO feed_checkpoints VALUES (${name}, 0) ON CONFLICT (name) DO UPDATE SET position = 0`;
        await this.projection.reset(transaction);
      },
      { timeout: LONGEST_RESET_MS },
    );
  }

  private async apply(events: readonly LoggedEvent[], move: unknown[]): Promise<boolean> {
    await this.projection.prepare?.(events);
    return this.database.prisma.$transaction(
      async (transaction) => {
        // A server that freezes here must not keep the projection from the others.
        if (!this.database.embedded) {
          await transaction.$executeRawUnsafe(
            `SET LOCAL idle_in_transaction_session_timeout = ${LONGEST_BATCH_MS}`,
          );
        }
        if ((await transaction.$executeRawUnsafe(ADVANCE, ...move)) === 0) return false;
        await this.projection.apply(events, transaction);
        return true;
      },
      { maxWait: LONGEST_BATCH_MS, timeout: LONGEST_BATCH_MS },
    );
  }
}
