import { LRUCache } from 'lru-cache';
import type { Database, Statement } from '#database';
import { fold, isOver, type LoggedEvent, type Match, type Rulebook, type Setup } from '#match';
import type { Append, IdempotencyKey } from './append.js';
import { type Appended, Appender } from './appender.js';
import { PROJECTION_VERSION, type Snapshot, Snapshots } from './snapshots.js';

/** What a key was first used for. */
export interface KeyUse {
  readonly fingerprint: string;
  readonly matchId: string;
}

// One statement, so one snapshot: a copy of a request never sees its own effect without its key.
const LOAD: Statement = {
  name: 'load',
  text: `
    SELECT
      matches.id, version, projection_version AS "projectionVersion", state,
      (SELECT data FROM events WHERE match_id = $1 AND version = 1 AND $4) AS setup,
      (SELECT json_build_object('fingerprint', fingerprint, 'matchId', match_id)
       FROM idempotency_keys WHERE caller = $2 AND key = $3) AS "keyUse"
    FROM (SELECT $1::uuid AS id) AS wanted LEFT JOIN matches USING (id)`,
};

const EVENTS: Statement = {
  name: 'events',
  text: `
    SELECT match_id AS "matchId", version, step, type, at, data, hash
    FROM events WHERE match_id = $1 AND version > $2 AND version <= $3 ORDER BY version`,
};

// OFFSET keeps the planner to one short index scan for each match.
const BEGINNINGS: Statement = {
  name: 'beginnings',
  text: `
    SELECT event.* FROM unnest($1::uuid[], $2::integer[]) AS wanted (id, last), LATERAL (
      SELECT match_id AS "matchId", version, step, type, at, data, hash
      FROM events WHERE match_id = id AND version <= last OFFSET 0) AS event
    ORDER BY version`,
};

const VERSIONS: Statement = {
  name: 'versions',
  text: 'SELECT id, version FROM matches WHERE id = ANY ($1)',
};

export const LAST_POSSIBLE_VERSION = 2 ** 31 - 1;

/** Every match's events, and the projection that is written with them. */
export class MatchLog {
  private readonly snapshots: Snapshots;
  private readonly appender: Appender;
  private readonly written = new LRUCache<string, Match>({ max: 5000 });
  /** Lets all who hold a match share its setup, and with it the cards, which are most of its size. */
  private readonly setups = new LRUCache<string, WeakRef<Setup>>({ max: 20_000 });

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
  ) {
    this.snapshots = new Snapshots(rulebook);
    this.appender = new Appender(database, this.snapshots);
    // A database that has been away may come back from a backup, without what was written here.
    database.pool.on('remove', () => this.written.clear());
  }

  /** A running match as this server last wrote it. Another may have moved it on since. */
  recall(id: string): Match | undefined {
    return this.written.get(id);
  }

  async find(id: string): Promise<Match | null> {
    return (await this.load(id)).match;
  }

  /** A match as it stands, and what a key has been used for, as of the same instant. */
  async load(
    id: string,
    key?: IdempotencyKey,
  ): Promise<{ match: Match | null; keyUse: KeyUse | null }> {
    const known = this.setups.get(id)?.deref();
    const [row] = await this.database.run<(Snapshot | { id: null }) & { keyUse: KeyUse | null }>(
      LOAD,
      [id, key?.caller, key?.key, known === undefined],
    );
    const keyUse = row?.keyUse ?? null;
    if (!row?.id || !(known ?? row.setup)) return { match: null, keyUse };

    const setup = this.shared(id, known ?? (row.setup as Setup));
    const match =
      this.snapshots.read({ ...row, setup }) ??
      fold(this.rulebook, await this.events(id, 0, row.version));
    return { match, keyUse };
  }

  /** The matches in rows that a list has found, in one query. A row that has no log is no match. */
  async restoreAll(rows: readonly Omit<Snapshot, 'setup'>[]): Promise<Match[]> {
    const logs = new Map(rows.map(({ id }): [string, LoggedEvent[]] => [id, []]));
    // A row of today's shape needs only the first event, and an older one the whole log.
    const lasts = rows.map((row) => (row.projectionVersion < PROJECTION_VERSION ? row.version : 1));
    for (const event of await this.readEvents(BEGINNINGS, [rows.map(({ id }) => id), lasts]))
      logs.get(event.matchId)?.push(event);

    return rows.flatMap((row) => {
      const log = logs.get(row.id);
      if (!log?.[0]) return [];
      return this.snapshots.read({ ...row, setup: log[0].data }) ?? fold(this.rulebook, log);
    });
  }

  /** The copy of a match's setup that is already in use, or else this one. */
  private shared(id: string, setup: Setup): Setup {
    const inUse = this.setups.get(id)?.deref();
    if (!inUse) this.setups.set(id, new WeakRef(setup));
    return inUse ?? setup;
  }

  /** Null if it lost a race, for the match's next version or for the key. Then nothing is stored. */
  async append(append: Append): Promise<Appended | null> {
    const { match } = append.step;
    const appended = await this.appender.append(append);
    if (appended) this.shared(match.id, match.setup);
    if (appended && !isOver(match)) this.written.set(match.id, match);
    else this.written.delete(match.id);
    return appended;
  }

  versions(ids: readonly string[]): Promise<{ id: string; version: number }[]> {
    return this.database.run(VERSIONS, [ids]);
  }

  /** The events after one version, up to and including another. */
  events(id: string, after = 0, upTo = LAST_POSSIBLE_VERSION): Promise<LoggedEvent[]> {
    return this.readEvents(EVENTS, [id, after, upTo]);
  }

  private async readEvents(statement: Statement, values: unknown[]): Promise<LoggedEvent[]> {
    const rows = await this.database.run<Omit<LoggedEvent, 'at'> & { at: Date }>(statement, values);
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
