import { type Database, type Statement, violates } from '#database';

const MOST_PER_BATCH = 2000;

/**
 * One statement, whose lock is the lease: a server that dies or freezes leaves nothing half done,
 * and holds nothing. A step commits only after the one before it, and is never earlier in time, so
 * a batch in this order skips no version. If another batch commits between this one's snapshot and
 * its lock, the primary key refuses this one.
 */
const SEQUENCE: Statement = {
  name: 'sequence-feed',
  text: `
    WITH head AS (SELECT coalesce(max(position), 0) AS position FROM feed),
    due AS (SELECT ctid FROM feed_queue ORDER BY at, match_id, first_version LIMIT ${MOST_PER_BATCH}),
    taken AS (
      DELETE FROM feed_queue
      WHERE ctid = ANY (ARRAY(SELECT ctid FROM due))
        AND (SELECT pg_try_advisory_xact_lock('feed'::regclass::oid::bigint))
      RETURNING *
    ),
    placed AS (
      SELECT head.position + row_number() OVER (ORDER BY at, match_id, first_version) AS position, taken.*
      FROM head, taken
    ),
    numbered AS (
      INSERT INTO feed SELECT position, match_id, first_version, last_version, types FROM placed
      RETURNING 1
    ),
    addressed AS (
      INSERT INTO feed_readers SELECT position, reader, reader = ANY (arrivals)
      FROM placed, unnest(readers) AS reader
    )
    SELECT position::float8 AS before, (SELECT count(*)::integer FROM numbered) AS numbered,
      (SELECT count(*)::integer FROM due) AS due
    FROM head`,
};

/** Where a batch left the feed. */
export interface Sequenced {
  /** The feed has got at least this far. Null if this batch lost a race, and so cannot tell. */
  readonly head: number | null;
  /** Steps may still be waiting: there were too many, or another server had the lease. */
  readonly more: boolean;
}

/** Gives committed steps their places in the feed. Any number of servers may call it. */
export class Sequencer {
  constructor(private readonly database: Database) {}

  async sequence(): Promise<Sequenced> {
    const [batch] = await this.database
      .run<Record<'before' | 'numbered' | 'due', number>>(SEQUENCE, [])
      .catch((error: unknown) => {
        if (violates(error, 'feed_pkey') || violates(error, 'feed_readers_pkey')) return [];
        throw error;
      });
    if (!batch) return { head: null, more: true };
    const { before, numbered, due } = batch;
    return { head: before + numbered, more: numbered < due || due === MOST_PER_BATCH };
  }
}
