import type { Database } from './database.js';

const BATCH = 2000;
const LEFT_BY_A_START = ['signing_keys', 'game_editions'];

/** With the columns that can be written: the target works out a generated one for itself. */
const TABLES = `
  SELECT quote_ident(tablename) AS name, (
    SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
    WHERE attrelid = quote_ident(tablename)::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  ) AS columns
  FROM pg_tables WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations' ORDER BY 1`;

/** The target already holds something, which a copy could only muddle. */
export class NotEmptyError extends Error {}

/** Copies every row between two migrated databases, all or none. Gives the count for each table. */
export async function copyDatabase(
  source: Database,
  target: Database,
): Promise<Map<string, number>> {
  const [from, to] = [await source.pool.connect(), await target.pool.connect()];
  const counts = new Map<string, number>();
  try {
    const { rows: tables } = await from.query<{ name: string; columns: string }>(TABLES);
    await from.query('BEGIN');
    await to.query('BEGIN');
    // A server that was only started on the target has left a key, which signed nothing, and notes.
    for (const name of LEFT_BY_A_START) await to.query(`DELETE FROM ${name}`);
    for (const { name, columns } of tables) {
      await to.query(`LOCK ${name} IN EXCLUSIVE MODE`);
      if ((await to.query(`SELECT FROM ${name} LIMIT 1`)).rowCount)
        throw new NotEmptyError(`its table ${name} has rows`);
      // As text, so that an event's JSON arrives byte for byte as it was stored.
      await from.query(
        `DECLARE rows CURSOR FOR SELECT to_json(copied)::text AS json FROM ${name} AS copied`,
      );
      counts.set(name, 0);
      for (;;) {
        const { rows } = await from.query<{ json: string }>(`FETCH ${BATCH} FROM rows`);
        if (rows.length === 0) break;
        await to.query(
          `INSERT INTO ${name} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${name}, $1)`,
          [`[${rows.map(({ json }) => json).join()}]`],
        );
        counts.set(name, (counts.get(name) ?? 0) + rows.length);
      }
      await from.query('CLOSE rows');
    }
    await to.query('COMMIT');
    return counts;
  } finally {
    // This fails only on a lost connection, which the pool drops.
    await from.query('ROLLBACK').catch(() => undefined);
    from.release();
    // Closing the connection rolls back whatever has not been committed.
    to.release(true);
  }
}
