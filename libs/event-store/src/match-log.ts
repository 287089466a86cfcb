import { LRUCache } from 'lru-cache';
import type { Database, Statement } from '#database';
import { fold, isOver, type LoggedEvent, type Match, type Rulebook, type Setup } from '#match';
import type { Append, IdempotencyKey } from './append.js';
import { type Appended, Appender } from './appender.js';
import { type Snapshot, Snapshots } from './snapshots.js';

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

const SETUPS: Statement = {
  name: 'setups',
  text: 'SELECT match_id AS id, data FROM events WHERE match_id = ANY ($1) AND version = 1',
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
    const setup = this.setups.get(id)?.deref();
    const [row] = await this.database.run<(Snapshot | { id: null }) & { keyUse: KeyUse | null }>(
      LOAD,
      [id, key?.caller, key?.key, setup === undefined],
    );
    const match = row?.id
      ? await this.restore({ ...row, setup: this.shared(id, setup ?? (row.setup as Setup)) })
      : null;
    return { match, keyUse: row?.keyUse ?? null };
  }

  /** The matches in rows that a list has found. */
  async restoreAll(rows: readonly Omit<Snapshot, 'setup'>[]): Promise<Match[]> {
    const firsts = await this.database.run<{ id: string; data: unknown }>(SETUPS, [
      rows.map(({ id }) => id),
    ]);
    const setups = new Map(firsts.map(({ id, data }) => [id, data]));
    return Promise.all(rows.map((row) => this.restore({ ...row, setup: setups.get(row.id) })));
  }

  private async restore(snapshot: Snapshot): Promise<Match> {
    return (
      this.snapshots.read(snapshot) ??
      fold(this.rulebook, await this.events(snapshot.id, 0, snapshot.version))
    );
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
  async events(id: string, after = 0, upTo = LAST_POSSIBLE_VERSION): Promise<LoggedEvent[]> {
    const rows = await this.database.run<Omit<LoggedEvent, 'at'> & { at: Date }>(EVENTS, [
      id,
      after,
      upTo,
    ]);
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
