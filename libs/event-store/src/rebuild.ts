import type { Database, Statement } from '#database';
import { firstBrokenLink, fold, type LoggedEvent, type Match, type Rulebook } from '#match';
import { dueAfterRepair } from './due-matches.js';
import { EVENT_COLUMNS } from './match-log.js';
import { ALL_COLUMNS, COLUMN_NAMES, COLUMN_TYPES, dueAt, rowOf, timestamp } from './projection.js';
import { Snapshots } from './snapshots.js';

/** A match whose row does not follow from its log, or whose log does not hang together. */
export interface Finding {
  readonly matchId: string;
  readonly what: string;
  /** `beyondRepair` if this release cannot fold the log. */
  readonly kind: 'differing' | 'beyondRepair' | 'brokenLog';
}

/** What one batch of matches came to. */
export interface Batch {
  readonly matches: number;
  readonly events: number;
  readonly findings: readonly Finding[];
}

/** Small, so that a batch is garbage before the collector would move it to the old generation. */
const BATCH_SIZE = 10;
/** The sweeper moves a due time that has passed forward, by a lease or by the grace. */
const LONGEST_POSTPONEMENT_MS = 120_000;

interface Stored {
  readonly id: string;
  readonly log: LoggedEvent[];
  readonly row: Record<string, unknown> | null;
}

// One statement, so that each row is seen as of the same instant as its log.
const READ: Statement = {
  name: 'read-logs',
  text: `
    SELECT
      first.match_id AS id,
      (SELECT to_json(matches) FROM matches WHERE id = first.match_id) AS row,
      (SELECT json_agg(event ORDER BY version) FROM (
        SELECT ${EVENT_COLUMNS} FROM events WHERE match_id = first.match_id) AS event) AS log
    FROM (
      SELECT match_id FROM events WHERE match_id > $1 AND version = 1 ORDER BY match_id LIMIT ${BATCH_SIZE}
    ) AS first ORDER BY 1`,
};

// A row that a move has changed since it was read is left alone: that move's state is the newer.
const WRITE: Statement = {
  name: 'write-projections',
  text: `
    WITH fresh AS (
      SELECT * FROM json_to_recordset($1)
        AS fresh (id uuid, seen integer, ${COLUMN_TYPES})
    ),
    added AS (
      INSERT INTO matches (id, ${COLUMN_NAMES}) SELECT id, ${COLUMN_NAMES} FROM fresh WHERE seen IS NULL ON CONFLICT DO NOTHING
    )
    UPDATE matches SET (${COLUMN_NAMES}) = (${ALL_COLUMNS.map(([name]) => `fresh.${name}`).join(', ')})
    FROM fresh WHERE matches.id = fresh.id AND matches.version = fresh.seen`,
};

const WITHOUT_LOG =
  'FROM matches WHERE NOT EXISTS (SELECT FROM events WHERE match_id = id AND version = 1)';

/** Holds every projection against its log. It appends nothing and tells nobody, so nothing is done twice. */
export class Rebuild {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
  ) {}

  countMatches(): Promise<number> {
    return this.database.prisma.event.count({ where: { version: 1 } });
  }

  /** Goes through all matches, a batch at a time. With `repair`, it also rewrites what differs. */
  async *run({ repair }: { repair: boolean }): AsyncGenerator<Batch> {
    let after: string | undefined = '00000000-0000-0000-0000-000000000000';
    while (after !== undefined) {
      const stored: Stored[] = await this.database.run<Stored>(READ, [after]);
      const { findings, rows } = this.compare(stored);
      if (repair && rows.length > 0) await this.database.run(WRITE, [JSON.stringify(rows)]);
      yield {
        matches: stored.length,
        events: stored.reduce((sum, { log }) => sum + log.length, 0),
        findings,
      };
      after = stored.at(-1)?.id;
    }
    const { rows } = await this.database.pool.query<{ id: string }>(
      repair ? `DELETE ${WITHOUT_LOG} RETURNING id` : `SELECT id ${WITHOUT_LOG}`,
    );
    yield {
      matches: 0,
      events: 0,
      findings: rows.map(({ id }) => ({
        matchId: id,
        kind: 'differing',
        what: 'it has a row, but no log',
      })),
    };
  }

  private compare(stored: readonly Stored[]): { findings: Finding[]; rows: object[] } {
    const findings: Finding[] = [];
    const rows: object[] = [];
    const snapshots = new Snapshots(this.rulebook);
    for (const { id, log, row } of stored) {
      try {
        if (log.length !== log.at(-1)?.version) throw new Error('Its log has a gap.');
        const match = fold(this.rulebook, log);
        const link = firstBrokenLink(match.setup.seed, log);
        if (link !== null)
          findings.push({
            matchId: id,
            kind: 'brokenLog',
            what: `its hash chain breaks at version ${link}`,
          });
        const fresh = rowOf(match, snapshots);
        const what = row ? staleColumns(row, fresh, match) : 'its row is missing';
        if (what === null) continue;
        findings.push({ matchId: id, kind: 'differing', what });
        rows.push({ ...fresh, seen: row?.version, due_at: timestamp(dueAfterRepair(match)) });
      } catch (error) {
        findings.push({
          matchId: id,
          what: `it is left as it is. ${error instanceof Error ? error.message : ''}`,
          kind: 'beyondRepair',
        });
      }
    }
    return { findings, rows };
  }
}

function staleColumns(
  row: Record<string, unknown>,
  fresh: Record<string, unknown>,
  match: Match,
): string | null {
  const due = dueAt(match);
  const stale = ALL_COLUMNS.filter(([name, type]) => {
    const wanted = fresh[name];
    if (type !== 'timestamptz' || typeof wanted !== 'string') return row[name] !== wanted;
    const time = Date.parse(String(row[name]));
    if (name !== 'due_at' || due === null) return time !== Date.parse(wanted);
    // An early due time is harmless: the sweeper looks, and puts it off.
    return !(time <= Math.max(due, Date.now() + LONGEST_POSTPONEMENT_MS));
  });
  return stale.length > 0 ? `it differs in ${stale.map(([name]) => name).join(', ')}` : null;
}
