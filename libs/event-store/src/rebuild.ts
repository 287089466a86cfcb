import { isDeepStrictEqual } from 'node:util';
import { NIL } from 'uuid';
import type { Session, Statement } from '#database';
import type { Comparison, Discrepancy } from '#kernel';
import { firstBrokenLink, fold, type LoggedEvent, type Match, type Rulebook } from '#match';
import { dueAfterRepair, dueAt } from './due-matches.js';
import { EVENT_COLUMNS } from './columns.js';
import { CHANNEL, SNAPSHOTS_MENDED } from './match-cache.js';
import {
  ALL_COLUMNS,
  COLUMN_NAMES,
  putSeats,
  rowOf,
  seatRowsOf,
  timestamp,
  typesOf,
} from './projection.js';
import { Snapshots } from './snapshots.js';

/** Small, so that a batch is garbage before the collector would move it to the old generation. */
const BATCH_SIZE = 10;
/** A server moves a due time that has passed forward, by a lease or by the grace. */
const LONGEST_POSTPONEMENT_MS = 120_000;

interface StoredMatch {
  readonly id: string;
  readonly log: LoggedEvent[];
  readonly row: Record<string, unknown> | null;
  readonly seats: { readonly created_at: string }[] | null;
}

// One statement, so that each row is seen as of the same instant as its log.
const READ: Statement = {
  name: 'read-logs',
  text: `
    SELECT
      first.match_id AS id,
      (SELECT to_json(matches) FROM matches WHERE id = first.match_id) AS row,
      (SELECT json_agg(match_seats ORDER BY seat) FROM match_seats WHERE match_id = first.match_id) AS seats,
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
        AS fresh (id uuid, seen integer, seats integer, ${typesOf(ALL_COLUMNS)})
    ),
    added AS (
      INSERT INTO matches (id, ${COLUMN_NAMES}) SELECT id, ${COLUMN_NAMES} FROM fresh WHERE seen IS NULL
      ON CONFLICT DO NOTHING RETURNING id
    ),
    mended AS (
      UPDATE matches SET (${COLUMN_NAMES}) = (${ALL_COLUMNS.map(([name]) => `fresh.${name}`).join(', ')})
      FROM fresh WHERE matches.id = fresh.id AND matches.version = fresh.seen RETURNING matches.id
    ),
    trimmed AS (
      DELETE FROM match_seats USING fresh WHERE match_id = id AND seat NOT BETWEEN 0 AND seats - 1
    )
    ${putSeats('$2', 'TABLE added UNION ALL TABLE mended')}`,
};

const TELL_SERVERS: Statement = { text: `SELECT pg_notify('${CHANNEL}', '${SNAPSHOTS_MENDED}')` };

const WITHOUT_LOG: Statement = {
  text: `
    SELECT id FROM (SELECT id FROM matches UNION SELECT match_id FROM match_seats) AS projected
    WHERE NOT EXISTS (SELECT FROM events WHERE match_id = id AND version = 1)`,
};

const DELETE: Statement = {
  text: `
    WITH unseated AS (DELETE FROM match_seats WHERE match_id = ANY ($1))
    DELETE FROM matches WHERE id = ANY ($1)`,
};

/** Holds every match's row against its log, a batch at a time. */
export async function* compareMatches(
  session: Session,
  rulebook: Rulebook,
): AsyncGenerator<Comparison> {
  let after: string | undefined = NIL;
  while (after !== undefined) {
    const stored: StoredMatch[] = await session.run<StoredMatch>(READ, [after]);
    const compared = stored.map((one) => compare(one, rulebook));
    const rows = compared.flatMap(({ row }) => row ?? []);
    const seats = compared.flatMap((one) => one.seats ?? []);
    yield {
      logs: stored.length,
      events: stored.reduce((sum, { log }) => sum + log.length, 0),
      discrepancies: compared.flatMap(({ discrepancies }) => discrepancies),
      async repair() {
        if (rows.length === 0) return;
        await session.run(WRITE, [JSON.stringify(rows), JSON.stringify(seats)]);
        await session.run(TELL_SERVERS, []);
      },
    };
    after = stored.at(-1)?.id;
  }
  const strays = await session.run<{ id: string }>(WITHOUT_LOG, []);
  yield {
    discrepancies: strays.map(({ id }) => ({
      id,
      kind: 'differing',
      what: 'it has a row, but no log',
    })),
    repair: async () => strays.length > 0 && session.run(DELETE, [strays.map(({ id }) => id)]),
  };
}

/** Gives a row and its seats to write, if what is stored differs. */
function compare(
  { id, log, row, seats: storedSeats }: StoredMatch,
  rulebook: Rulebook,
): { discrepancies: Discrepancy[]; row?: object; seats?: object[] } {
  const discrepancies: Discrepancy[] = [];
  try {
    if (log.length !== log.at(-1)?.version) throw new Error('Its log has a gap.');
    const match = fold(rulebook, log);
    const link = firstBrokenLink(match.setup.seed, log);
    if (link !== null)
      discrepancies.push({
        id,
        kind: 'brokenLog',
        what: `its hash chain breaks at version ${link}`,
      });
    const fresh = rowOf(match, new Snapshots(rulebook));
    const seats = seatRowsOf(match);
    const stale = row ? staleColumns(row, fresh, match) : [];
    if (!isDeepStrictEqual(storedSeats?.map(withTimeInUtc), seats)) stale.push('its seats');
    if (row && stale.length === 0) return { discrepancies };
    const what = row ? `it differs in ${stale.join(', ')}` : 'its row is missing';
    discrepancies.push({ id, kind: 'differing', what });
    return {
      discrepancies,
      seats,
      row: {
        ...fresh,
        seen: row?.version,
        seats: seats.length,
        due_at: timestamp(dueAfterRepair(match)),
      },
    };
  } catch (error) {
    const what = `it is left as it is. ${error instanceof Error ? error.message : ''}`;
    return { discrepancies: [...discrepancies, { id, kind: 'beyondRepair', what }] };
  }
}

const withTimeInUtc = (seat: { readonly created_at: string }): object => ({
  ...seat,
  created_at: new Date(seat.created_at).toISOString(),
});

function staleColumns(
  row: Record<string, unknown>,
  fresh: Record<string, unknown>,
  match: Match,
): string[] {
  const due = dueAt(match);
  const stale = ALL_COLUMNS.filter(([name, type]) => {
    const wanted = fresh[name];
    if (type !== 'timestamptz' || typeof wanted !== 'string')
      return !isDeepStrictEqual(row[name], wanted);
    const time = Date.parse(String(row[name]));
    if (name !== 'due_at' || due === null) return time !== Date.parse(wanted);
    // An early due time is harmless: a server looks, and puts it off.
    return !(time <= Math.max(due, Date.now() + LONGEST_POSTPONEMENT_MS));
  });
  return stale.map(([name]) => name);
}
