import { createHash, randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Migration } from './migrations.js';
import { IN_PLACE } from './schema.js';

/** The lock that Prisma Migrate takes, so that the two never run at once. */
const ADVISORY_LOCK = 72_707_369;

const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id                  varchar(36) PRIMARY KEY,
    checksum            varchar(64) NOT NULL,
    finished_at         timestamptz,
    migration_name      varchar(255) NOT NULL,
    logs                text,
    rolled_back_at      timestamptz,
    started_at          timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

/** What to do about a failed migration, by its SQLSTATE. */
const ADVICE = new Map([
  ['42501', 'Run "gemfall rebuild --check" once as a role that may create and owns the tables.'],
  ['42P07', 'Give Gemfall a schema of its own, with ?schema=NAME in the URL.'],
]);

/**
 * Applies the migrations that the schema lacks, all or none, and records them as Prisma Migrate
 * would. Prisma's own engine is a download from outside the package registry, so it is not used.
 * The schema must be the client's search path. If it lacks nothing, this only reads.
 */
export async function migrate(
  client: pg.Client,
  schema: string,
  migrations: readonly Migration[],
): Promise<void> {
  const lacking = await unapplied(client, migrations);
  if (lacking.length === 0) return;
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
    await apply(client, schema, migrations);
    await client.query('COMMIT');
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    const names = lacking.map(({ name }) => name).join(', ');
    const fault = `the schema "${schema}" lacks migrations (${names}), and applying them failed`;
    const advice = ADVICE.get(error.code ?? '') ?? 'Nothing was changed.';
    throw new Error(`${fault}: ${error.message}. ${advice}`, { cause: error });
  }
}

async function apply(
  client: pg.Client,
  schema: string,
  migrations: readonly Migration[],
): Promise<void> {
  // Another server may have applied them while this one waited for the lock.
  const lacking = await unapplied(client, migrations);
  if (lacking.length === 0) return;
  // IF NOT EXISTS would ask for the right to create schemas even where this one exists.
  if (!(await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema])).rowCount)
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(CREATE_LEDGER);
  for (const { name, sql } of lacking) {
    const checksum = createHash('sha256').update(sql).digest('hex');
    await client.query(sql);
    await client.query(RECORD, [randomUUID(), checksum, name]);
  }
  if (lacking.length === migrations.length)
    await client.query(`COMMENT ON TABLE events IS ${pg.escapeLiteral(IN_PLACE)}`);
}

async function unapplied(
  client: pg.Client,
  migrations: readonly Migration[],
): Promise<readonly Migration[]> {
  const ledger = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'",
  );
  if (!ledger.rowCount) return migrations;
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const applied = rows.map(({ name }) => name);
  refuseNewer(applied, migrations);
  return migrations.filter(({ name }) => !applied.includes(name));
}

/**
 * A release does not know what later migrations require of those who write. The ledger may also
 * hold another program's migrations, but those do not begin where Gemfall's numbers end.
 */
function refuseNewer(applied: readonly string[], migrations: readonly Migration[]): void {
  const known = migrations.map(({ name }) => name);
  const has = (names: readonly string[], number: number): boolean =>
    names.some((name) => parseInt(name) === number);
  let next = 1;
  while (has(known, next)) next++;
  const others = applied.filter((name) => /^\d{4}_/.test(name) && !known.includes(name)).sort();
  if (!has(others, next) || has(others, next - 1)) return;
  const unknown = others.filter((name) => parseInt(name) >= next);
  throw new Error(
    `a newer release of Gemfall has migrated it (${unknown.join(', ')}). ` +
      'Run that release, or restore a backup from before the upgrade.',
  );
}
