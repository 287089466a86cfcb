import type pg from 'pg';

/** SQL_ASCII stores bytes as they come, so UTF-8 passes through it whole. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Refuses a database that would fail on some later request. */
export async function requireFitDatabase(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ encoding: string; readOnly: boolean }>(
    `SELECT current_setting('server_encoding') AS encoding,
       current_setting('transaction_read_only')::boolean AS "readOnly"`,
  );
  for (const { encoding, readOnly } of rows) {
    if (!ENCODINGS.includes(encoding)) {
      throw new Error(
        `its encoding is ${encoding}, which cannot hold every name. Make one with ` +
          '"createdb --encoding=UTF8 --locale=C --template=template0", ' +
          'and move any data into it with pg_dump and pg_restore.',
      );
    }
    if (readOnly) {
      throw new Error(
        'it is read-only. Connect to the primary, with default_transaction_read_only off.',
      );
    }
  }
}

/** What to tell the operator if the server's own settings, which no session can change, risk data. */
export async function durabilityWarning(pool: pg.Pool): Promise<string | null> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT name FROM unnest('{fsync,full_page_writes}'::text[]) AS name
     WHERE NOT current_setting(name)::boolean`,
  );
  if (rows.length === 0) return null;
  const names = rows.map(({ name }) => name).join(' and ');
  return (
    `PostgreSQL runs with ${names} off, so a power cut can lose answered moves or corrupt the ` +
    `database. Turn ${names} on in its configuration: Gemfall's connections cannot.`
  );
}

const LACKING = `
  SELECT format('GRANT %s ON %I.%I TO %I;', string_agg(verb, ', '), $1::text, name, current_user) AS grant
  FROM unnest($2::text[]) AS name, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS verb
  WHERE (name, verb) NOT IN (('events', 'UPDATE'), ('events', 'DELETE'), ('players', 'DELETE'))
    AND NOT has_table_privilege(to_regclass(name), verb)
  GROUP BY name ORDER BY name`;

/** Refuses a role that may not do all that a server does with these tables' rows. */
export async function requireRights(
  client: pg.Client,
  schema: string,
  tables: readonly string[],
): Promise<void> {
  refuseWithout((await client.query<Grant>(LACKING, [schema, tables])).rows);
}

const LACKING_TO_LOOK = `
  SELECT format('GRANT USAGE ON SCHEMA %I TO %I;', nspname, current_user) AS grant
  FROM pg_namespace WHERE nspname = $1 AND NOT has_schema_privilege(oid, 'USAGE')
  UNION ALL
  SELECT format('GRANT SELECT ON %I.%I TO %I;', nspname, relname, current_user)
  FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE nspname = $1 AND relname = '_prisma_migrations'
    AND NOT has_table_privilege(pg_class.oid, 'SELECT')`;

/** Refuses a role that cannot see which migrations the schema has. */
export async function requireSightOfMigrations(client: pg.Client, schema: string): Promise<void> {
  refuseWithout((await client.query<Grant>(LACKING_TO_LOOK, [schema])).rows);
}

interface Grant {
  readonly grant: string;
}

function refuseWithout(lacking: readonly Grant[]): void {
  if (lacking.length === 0) return;
  const grants = lacking.map(({ grant }) => grant).join(' ');
  throw new Error(`the role lacks a permission. Have the owner run: ${grants}`);
}
