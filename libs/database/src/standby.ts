import type pg from 'pg';

const STUCK = `
  SELECT count(*)::integer AS commits FROM pg_stat_activity
  WHERE wait_event = 'SyncRep' AND datname = current_database()
    AND query_start < now() - $1 * interval '1 ms'`;

/** PostgreSQL's own code for "cannot connect now", so that it counts as an outage. */
class StandbyAway extends Error {
  readonly code = '57P03';
}

/**
 * Refuses a new connection while many commits have waited too long for a synchronous standby. Each
 * keeps its process after the server has hung up on it, so replacing those connections without end
 * would fill `max_connections`. They cannot be cancelled: that would show a move which no standby has.
 */
export async function requireStandby(
  client: pg.ClientBase,
  most: number,
  patienceMs: number,
): Promise<void> {
  const named = await client.query(
    "SELECT WHERE current_setting('synchronous_standby_names') <> ''",
  );
  if (named.rowCount === 0) return;
  const { rows } = await client.query<{ commits: number }>(STUCK, [patienceMs]);
  for (const { commits } of rows)
    if (commits >= most)
      throw new StandbyAway(`${commits} commits are waiting for a synchronous standby`);
}
