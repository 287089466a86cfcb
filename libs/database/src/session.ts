import type pg from 'pg';

/** What Gemfall's SQL and its drivers take for granted, and a role, database or URL may change. */
const ASSUMED = {
  // Prisma's adapter relabels any other offset as UTC without converting it.
  TimeZone: 'UTC',
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  client_encoding: 'UTF8',
  bytea_output: 'hex',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  // The loser of a race has to see the winner's row, where a stricter level would raise an error.
  default_transaction_isolation: 'read committed',
  // The planner cannot see how few rows a JSON value holds, and might compile an append anew each time.
  jit: 'off',
};

/**
 * With `off` a commit is answered before it is on the disk, and with `local` before a synchronous
 * standby has it. Any other level is kept, and set too, so that a reload cannot lower it.
 */
const SET_UP = `
  SELECT set_config(key, value, false) FROM json_each_text($1)
  UNION ALL
  SELECT set_config('synchronous_commit', CASE WHEN level IN ('off', 'local') THEN 'on' ELSE level END, false)
  FROM current_setting('synchronous_commit') AS level`;

/** Gives a connection the settings that Gemfall relies on, and any others, in one round trip. */
export async function setUpSession(
  client: pg.ClientBase,
  others: Readonly<Record<string, string>>,
): Promise<void> {
  await client.query(SET_UP, [JSON.stringify({ ...ASSUMED, ...others })]);
}
