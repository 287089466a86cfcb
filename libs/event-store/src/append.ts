import type { Statement } from '#database';
import type { Step } from '#match';
import { ALL_COLUMNS, CHANGING_COLUMNS } from './projection.js';
import { PROJECTION_VERSION, type Snapshots } from './snapshots.js';

/** Lets a caller send a request again without its taking effect again. */
export interface IdempotencyKey {
  readonly caller: string;
  readonly key: string;
  /** Tells a copy of the request from another request under the same key. */
  readonly fingerprint: string;
}

// $1 is the match, $2 its new events, $3 to $5 the key. The projection's columns follow.
const FIRST_COLUMN = 6;

const names = (columns: typeof ALL_COLUMNS): string => columns.map(([name]) => name).join(', ');
const places = (columns: typeof ALL_COLUMNS): string =>
  columns.map((_, index) => `$${FIRST_COLUMN + index}`).join(', ');

/**
 * A command's whole write is one statement, so it commits or fails as one. Every insert feeds on
 * `moved`: one that stood alone would commit even when the match's row had not moved.
 */
const appendAfter = (moveRow: string): string => `
  WITH moved AS (${moveRow} RETURNING id, player0, player1),
  logged AS (
    INSERT INTO events (match_id, version, step, type, at, data, hash)
    SELECT moved.id, event.*
    FROM moved, json_to_recordset($2)
      AS event (version integer, step integer, type text, at timestamptz, data json, hash text)
    RETURNING version, type
  ),
  keyed AS (
    INSERT INTO idempotency_keys (caller, key, fingerprint, match_id)
    SELECT $3, $4, $5, id FROM moved WHERE $4::text IS NOT NULL
  ),
  queued AS (
    INSERT INTO webhook_deliveries (endpoint_id, match_id, version, type, seat)
    SELECT endpoint.id, moved.id, logged.version, logged.type,
      CASE WHEN view = 'seat' THEN
        CASE owner WHEN player0::text THEN 0 WHEN player1::text THEN 1 END
      END
    FROM moved
    JOIN webhook_endpoints AS endpoint ON owner IN ('operator', player0::text, player1::text)
    JOIN logged ON event_types = '{}' OR logged.type = ANY (event_types)
    WHERE enabled AND deleted_at IS NULL
    RETURNING endpoint_id
  )
  SELECT ARRAY(SELECT DISTINCT endpoint_id FROM queued) AS "endpointIds" FROM moved`;

const BEGIN_LOG: Statement = {
  name: 'begin-log',
  text: appendAfter(
    `INSERT INTO matches (id, ${names(ALL_COLUMNS)}) VALUES ($1, ${places(ALL_COLUMNS)})`,
  ),
};

/**
 * A due time that is too early, but not near, is left for the sweeper to put right. Most moves then
 * change no indexed column, and PostgreSQL rewrites the row without touching any index.
 */
const assignment = ([name]: (typeof ALL_COLUMNS)[number], index: number): string => {
  const value = `$${FIRST_COLUMN + index}`;
  if (name !== 'due_at') return `${name} = ${value}`;
  return `due_at = CASE WHEN due_at BETWEEN now() + interval '10 s' AND ${value} THEN due_at ELSE ${value} END`;
};

const CONTINUE_LOG: Statement = {
  name: 'continue-log',
  text: appendAfter(`
    UPDATE matches SET ${CHANGING_COLUMNS.map(assignment).join(', ')}
    WHERE id = $1 AND version = $${FIRST_COLUMN + CHANGING_COLUMNS.length} AND projection_version <= ${PROJECTION_VERSION}`),
};

/** The statement that appends a step, and its values. It returns no row if the match has moved on. */
export function appendOf(
  { match, events }: Step,
  snapshots: Snapshots,
  key?: IdempotencyKey,
): [Statement, unknown[]] {
  const expectedVersion = match.version - events.length;
  const values = [match.id, JSON.stringify(events), key?.caller, key?.key, key?.fingerprint];
  const row = (columns: typeof ALL_COLUMNS): unknown[] =>
    columns.map(([, , of]) => of(match, snapshots));
  return expectedVersion === 0
    ? [BEGIN_LOG, [...values, ...row(ALL_COLUMNS)]]
    : [CONTINUE_LOG, [...values, ...row(CHANGING_COLUMNS), expectedVersion]];
}
