import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import type pg from 'pg';

const INTERVAL_MS = 250;
const RETRY_MS = 60_000;
/** So long with no write means that nobody is playing. */
const QUIET_MS = 60_000;
/** Bytes of write-ahead log between checkpoints. A checkpoint takes as long as there is to write. */
const LOG_PER_CHECKPOINT = 4 * 2 ** 20;
/** Bytes of write-ahead log between looks at the tables. */
const LOG_PER_SURVEY = 2 ** 20;
/** The most pages that a vacuum may read while requests wait. */
const BRIEF_PAGES = 2000;

const LOG_POSITION = `SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS position`;

/** Files of the write-ahead log that are kept for reuse, beyond the next one. */
const SPARE_LOG_FILES = `
  SELECT name FROM pg_ls_waldir()
  WHERE name ~ '^[0-9A-F]{24}$' AND name > pg_walfile_name(pg_current_wal_insert_lsn())
  ORDER BY name OFFSET 1`;

/**
 * Every table, catalogs too, that has grown or gathered dead rows since its last vacuum. A crash
 * wipes the counts of rows, but growth still shows. A vacuum reads the pages that have changed,
 * and all of each index if it has rows to remove, so for a large table it may not be brief. It is
 * overdue once more rows have been deleted than are left, as then it is mostly waste.
 */
const TABLES_DUE = `
  SELECT oid::regclass::text AS name, relkind = 'r' AND relname <> 'pg_statistic' AS analysable,
    pages - relallvisible
      + CASE WHEN dead > 0 THEN pg_indexes_size(oid) / 8192 ELSE 0 END <= ${BRIEF_PAGES} AS brief,
    least(dead, pg_stat_get_tuples_deleted(oid)) > greatest(reltuples, pg_stat_get_live_tuples(oid))
      AS overdue
  FROM pg_class,
    LATERAL (SELECT pg_relation_size(oid) / 8192, pg_stat_get_dead_tuples(oid) OFFSET 0) AS now (pages, dead)
  WHERE relkind IN ('r', 't')
    AND (pages - relpages > least(8 + relpages / 5, 256) OR dead > 500 + reltuples / 5)`;

interface Table {
  readonly name: string;
  readonly analysable: boolean;
  readonly brief: boolean;
  readonly overdue: boolean;
}

/**
 * Does the work of PostgreSQL's checkpointer and autovacuum, which PGlite does not run. Requests
 * wait for each statement, so the work is done little and often, and a long vacuum is left for a
 * start or a quiet time.
 */
export class Maintenance {
  private checkpointedAt = 0;
  private surveyedAt = 0;
  private lastWrite = { position: 0, time: 0 };

  constructor(
    private readonly engine: PGlite,
    private readonly pool: pg.Pool,
    private readonly warn?: (message: string) => void,
  ) {}

  /** Catches up, and then goes on until the pool ends. */
  async start(): Promise<void> {
    const done = await this.attempt(async () => {
      await this.vacuum({ atLeisure: true });
      await this.checkpoint();
    });
    void this.repeat(done);
  }

  private async repeat(succeeded: boolean): Promise<void> {
    while (!this.pool.ending) {
      await sleep(succeeded ? INTERVAL_MS : RETRY_MS, undefined, { ref: false });
      succeeded = await this.attempt(() => this.doWhatIsDue());
    }
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!this.pool.ending)
        this.warn?.(`The embedded database's maintenance failed: ${String(error)}`);
      return false;
    }
  }

  private async doWhatIsDue(): Promise<void> {
    const position = await this.logPosition();
    const time = performance.now();
    if (position !== this.lastWrite.position) this.lastWrite = { position, time };
    const atLeisure = time - this.lastWrite.time > QUIET_MS;
    if (position - this.checkpointedAt > LOG_PER_CHECKPOINT) await this.checkpoint();
    if (position - this.surveyedAt > (atLeisure ? 0 : LOG_PER_SURVEY)) {
      await this.vacuum({ atLeisure });
    }
  }

  private async vacuum({ atLeisure }: { atLeisure: boolean }): Promise<void> {
    const { rows } = await this.pool.query<Table>(TABLES_DUE);
    const now = rows.filter(({ brief, overdue }) => brief || overdue || atLeisure);
    for (const { name, analysable } of now) {
      // Freezing at once spares the table a later vacuum that would have to read all of it.
      await this.pool.query(`VACUUM (FREEZE, PROCESS_TOAST false) ${name}`);
      if (analysable) await this.pool.query(`ANALYZE ${name}`);
    }
    // One byte short if a table was put off, so that a quiet time looks again.
    this.surveyedAt = (await this.logPosition()) - (now.length < rows.length ? 1 : 0);
  }

  private async checkpoint(): Promise<void> {
    await this.pool.query('CHECKPOINT');
    this.checkpointedAt = await this.logPosition();
    // After one long stretch with no checkpoint, PostgreSQL would keep that much log for reuse.
    // PGlite's file layer remembers names, so they go through it. It ships without its types.
    const files = this.engine.Module.FS as { unlink(path: string): void };
    const client = await this.pool.connect();
    try {
      for (const { name } of (await client.query<{ name: string }>(SPARE_LOG_FILES)).rows)
        files.unlink(`${PGlite.paths.PGDATA}/pg_wal/${name}`);
    } finally {
      client.release();
    }
  }

  private async logPosition(): Promise<number> {
    const { rows } = await this.pool.query<{ position: number }>(LOG_POSITION);
    return rows[0]?.position ?? 0;
  }
}
