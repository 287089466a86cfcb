import { type Database, type Statement, violates } from '#database';
import { fold, type LoggedEvent, type Match, type Rulebook, type Step } from '#match';
import { appendOf, type IdempotencyKey } from './append.js';
import { type Snapshot, Snapshots } from './snapshots.js';

/** What a key was first used for. */
export interface KeyUse {
  readonly fingerprint: string;
  readonly matchId: string;
}

/** What an append wrote besides the events. */
export interface Appended {
  /** The webhooks that now have deliveries waiting. */
  readonly endpointIds: readonly string[];
}

// One statement, so one snapshot: a copy of a request never sees its own effect without its key.
const LOAD: Statement = {
  name: 'load',
  text: `
    SELECT
      matches.id, version, projection_version AS "projectionVersion", state,
      (SELECT data FROM events WHERE match_id = $1 AND version = 1) AS setup,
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

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
  ) {
    this.snapshots = new Snapshots(rulebook);
  }

  async find(id: string): Promise<Match | null> {
    return (await this.load(id)).match;
  }

  /** A match as it stands, and what a key has been used for, as of the same instant. */
  async load(
    id: string,
    key?: IdempotencyKey,
  ): Promise<{ match: Match | null; keyUse: KeyUse | null }> {
    const [row] = await this.database.run<(Snapshot | { id: null }) & { keyUse: KeyUse | null }>(
      LOAD,
      [id, key?.caller, key?.key],
    );
    return { match: row?.id ? await this.restore(row) : null, keyUse: row?.keyUse ?? null };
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

  /** Null if it lost a race, for the match's next version or for the key. Then nothing is stored. */
  async append(step: Step, key?: IdempotencyKey): Promise<Appended | null> {
    try {
      return (await this.database.run<Appended>(...appendOf(step, this.snapshots, key)))[0] ?? null;
    } catch (error) {
      if (violates(error, 'idempotency_keys_pkey')) return null;
      throw error;
    }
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
