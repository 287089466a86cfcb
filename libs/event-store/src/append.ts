import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import {
  type Database,
  isOutage,
  type Statement,
  type Transaction,
  violates,
  waitedForLock,
} from '#database';
import type { IdempotencyKey } from '#kernel';
import { isLifeCycleEvent, type LoggedEvent, playerIn, playersAt, type Step } from '#match';
import {
  ALL_COLUMNS,
  CHANGING_COLUMNS,
  COLUMN_NAMES,
  putSeats,
  rowOf,
  seatRowsOf,
  typesOf,
} from './projection.js';
import type { Snapshots } from './snapshots.js';

/** One command's whole write. */
export interface Append {
  readonly step: Step;
  readonly key?: IdempotencyKey;
}

/**
 * A due time that is too early, but not near, is put right when it comes. Most moves then
 * change no indexed column, and PostgreSQL rewrites the row without touching any index.
 */
const DUE_AT = `
  CASE WHEN matches.due_at BETWEEN now() + interval '10 s' AND excluded.due_at
  THEN matches.due_at ELSE excluded.due_at END`;

const ASSIGNMENTS = CHANGING_COLUMNS.map(
  ([name]) => `${name} = ${name === 'due_at' ? DUE_AT : `excluded.${name}`}`,
).join(', ');

/**
 * Appends a step to each of some different matches, and returns those that it moved on. It is one
 * statement, so it commits or fails as one. Every insert feeds on `moved`: one that stood alone
 * would commit even for a match that had lost its race. Rows are locked in the order of their ids,
 * so that two servers cannot deadlock over them. Only a match's first step may create its row.
 * Any other must follow the very event that it was decided on: a database that has been restored
 * can hold another history of the same length.
 *
 * States and events come as lines of text. Inside a JSON value, PostgreSQL would scan each of their
 * bytes twice more, which was nearly half of this statement's time.
 */
export const APPEND: Statement = {
  name: 'append',
  text: `
    WITH asked AS (
      SELECT *, string_to_table AS state, array_remove(players || leaver, NULL) AS readers
      FROM ROWS FROM (
        json_to_recordset($1) AS (id uuid, expected integer, follows text, caller text, key text,
          fingerprint text, players uuid[], leaver uuid, arrivals uuid[], ${typesOf(ALL_COLUMNS.filter(([name]) => name !== 'state'))}),
        string_to_table($2, chr(10))
      )
    ),
    moved AS (
      INSERT INTO matches (id, ${COLUMN_NAMES}) SELECT id, ${COLUMN_NAMES} FROM asked
      WHERE expected = 0 OR (
        (SELECT true FROM matches WHERE id = asked.id)
        AND follows = (SELECT hash FROM events WHERE match_id = asked.id AND version = expected)
      ) ORDER BY id
      ON CONFLICT (id) DO UPDATE SET ${ASSIGNMENTS}
      WHERE matches.version = (SELECT expected FROM asked WHERE id = excluded.id)
      RETURNING id
    ),
    seated AS (${putSeats('$4', 'SELECT id FROM moved')}),
    logged AS (
      INSERT INTO events (match_id, version, step, type, at, data, hash)
      SELECT field[1]::uuid, field[2]::integer, field[3]::integer, field[4], field[5]::timestamptz,
        field[6]::json, field[7]
      FROM (SELECT string_to_array(string_to_table($3, chr(10)), chr(9)) AS field) AS event
      WHERE field[1]::uuid IN (SELECT id FROM moved)
      RETURNING match_id, version, step, type, at
    ), fed AS (
      INSERT INTO feed_queue (match_id, first_version, last_version, types, at, readers, arrivals)
      SELECT steps.*, readers, coalesce(arrivals, '{}') FROM (
        SELECT match_id, min(version), max(version), array_agg(type), max(at)
        FROM logged GROUP BY match_id, step
      ) AS steps JOIN asked ON id = match_id
    ), keyed AS (
      INSERT INTO idempotency_keys (caller, key, fingerprint, match_id)
      SELECT caller, key, fingerprint, id FROM asked
      WHERE key IS NOT NULL AND id IN (SELECT id FROM moved)
    ),
    listening AS MATERIALIZED (
      SELECT asked.id AS match_id, endpoint.id AS endpoint_id, event_types,
        CASE WHEN view = 'seat' THEN array_position(players::text[], owner) - 1 END AS seat
      FROM asked JOIN webhook_endpoints AS endpoint ON owner = ANY (readers::text[] || 'operator'::text)
      WHERE enabled AND deleted_at IS NULL
    ),
    queued AS (
      INSERT INTO webhook_deliveries (endpoint_id, match_id, version, type, seat)
      SELECT endpoint_id, match_id, version, type, seat FROM listening JOIN logged USING (match_id)
      WHERE event_types = '{}' OR type = ANY (event_types)
      RETURNING match_id, endpoint_id
    )
    SELECT id, (SELECT array_agg(DISTINCT endpoint_id) FROM queued WHERE match_id = id) AS "endpointIds"
    FROM moved`,
};

/** The life-cycle events that change nothing in `match_seats`. */
const WITHIN_PLAY = new Set(['TurnChanged', 'DrawOffered', 'TimeGivenBack']);

/** JSON has no bare tab or line break, so these cannot be mistaken. */
const lineOf = ({ matchId, version, step, type, at, data, hash }: LoggedEvent): string =>
  [matchId, version, step, type, at, JSON.stringify(data), hash].join('\t');

/** The values that `APPEND` takes: the matches' rows, states and events, and any seats that change. */
export function valuesOf(appends: readonly Append[], snapshots: Snapshots): string[] {
  const states: unknown[] = [];
  const rows = appends.map(({ step, key }) => {
    const { match, events, follows } = step;
    const row = rowOf(match, snapshots);
    states.push(row.state);
    const expected = match.version - events.length;
    return Object.assign(row, { state: undefined, expected, follows }, audienceOf(step), key);
  });
  const events = appends.flatMap(({ step }) => step.events.map(lineOf));
  const seats = appends
    .filter(({ step }) =>
      step.events.some((one) => isLifeCycleEvent(one) && !WITHIN_PLAY.has(one.type)),
    )
    .flatMap(({ step }) => seatRowsOf(step.match));
  return [JSON.stringify(rows), states.join('\n'), events.join('\n'), JSON.stringify(seats)];
}

/** Whose feeds and webhooks get a step. */
interface Audience {
  /** By seat. */
  readonly players: readonly (string | null)[];
  /** One who has just given their seat back. */
  readonly leaver?: string;
  /** Those who come to the match with this step. */
  readonly arrivals?: readonly string[];
}

function audienceOf({ match, events: [first] }: Step): Audience {
  const players = match.seats.map(playerIn);
  if (!first || !isLifeCycleEvent(first)) return { players };
  if (first.type === 'MatchCreated') return { players, arrivals: playersAt(match) };
  if (first.type === 'SeatGivenBack') return { players, leaver: first.data.playerId };
  if (first.type === 'PlayerJoined' && match.setup.seats[first.data.seat]?.type === 'open')
    return { players, arrivals: [first.data.playerId] };
  return { players };
}

/** A match that an append moved on. */
export interface Appended {
  readonly id: string;
  /** The webhooks that now have deliveries waiting, if there are any. */
  readonly endpointIds: readonly string[] | null;
}

const MOST_PER_COMMIT = 64;
/** A commit that takes longer may be waiting for a lock, which must not hold up other matches. */
const MOST_GATHER_MS = 5;

/**
 * Group commit: the appends that arrive while one commit is under way share the next. A quiet
 * server has none under way and loses no time; a busy one saves most of its round trips.
 */
export class Appender {
  private underWay: Promise<unknown> | undefined;
  private readonly batches = new DataLoader<Append, Appended | null>(
    (appends) => (this.underWay = this.commit(appends)),
    {
      cache: false,
      maxBatchSize: MOST_PER_COMMIT,
      batchScheduleFn: (send) => void this.gather().then(send),
    },
  );

  constructor(
    private readonly database: Database,
    private readonly snapshots: Snapshots,
  ) {}

  /** Null if it lost a race, for the match's next version or for the key. Then nothing is stored. */
  async append(append: Append, transaction?: Transaction): Promise<Appended | null> {
    if (!transaction) return this.batches.load(append);
    try {
      const [appended] = await transaction.run<Appended>(
        APPEND,
        valuesOf([append], this.snapshots),
      );
      return appended ?? null;
    } catch (error) {
      if (violates(error, 'idempotency_keys_pkey')) return null;
      throw error;
    }
  }

  private async gather(): Promise<void> {
    await Promise.race([this.underWay?.catch(() => null), sleep(MOST_GATHER_MS)]);
    await nextTurn();
  }

  private async commit(appends: readonly Append[]): Promise<(Appended | null | Error)[]> {
    // Of several appends to one match the first runs, and the others have lost their race.
    const firsts = new Map(appends.toReversed().map((one) => [one.step.match.id, one]));
    try {
      const values = valuesOf([...firsts.values()], this.snapshots);
      const moved = await this.database.run<Appended>(APPEND, values);
      return appends.map((one) => moved.find(({ id }) => firsts.get(id) === one) ?? null);
    } catch (error) {
      const refused = waitedForLock(error) || !isOutage(error);
      if (refused && appends.length > 1) return this.commitApart(appends);
      if (violates(error, 'idempotency_keys_pkey')) return [null];
      throw error;
    }
  }

  /** Nothing was stored. Tried one by one, the append that is at fault fails alone. */
  private async commitApart(appends: readonly Append[]): Promise<(Appended | null | Error)[]> {
    const outcomes = appends.map((one) =>
      this.commit([one]).catch((cause: unknown) => [new Error('An append failed.', { cause })]),
    );
    return (await Promise.all(outcomes)).flat();
  }
}
