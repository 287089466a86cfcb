import type { Duplex } from 'node:stream';
import pg from 'pg';
import { readAddress, urlOf } from './address.js';
import { connect } from './connect.js';
import { requireFitDatabase, requireRights, requireSightOfMigrations } from './fitness.js';
import { migrate } from './migrate.js';
import { readMigrations, tablesOf } from './migrations.js';
import { requireOwnSession } from './pooler.js';
import { chooseSchema } from './schema.js';
import { setUpSession } from './session.js';

interface Preparation {
  /** The way to the embedded database. */
  readonly stream?: () => Duplex;
  readonly warn?: (message: string) => void;
}

/** Makes a database ready to serve, or says why it cannot. Gives the URL for all later connections. */
export async function prepare(url: string, { stream, warn }: Preparation): Promise<string> {
  const { client, address } = await connect(readAddress(url), stream);
  try {
    await requireFitDatabase(client);
    // Before anything is set, which a pooler would pass on to its other clients.
    if (!stream) await requireOwnSession(client, address);
    // A migration, or the wait for another server's, takes as long as it takes.
    await setUpSession(client, { statement_timeout: '0', lock_timeout: '0' });
    const { schema, warning } = await chooseSchema(client, address.parameters.schema);
    if (warning) warn?.(warning);
    await client.query(`SET search_path = ${pg.escapeIdentifier(schema)}`);
    await requireSightOfMigrations(client, schema);
    const migrations = await readMigrations();
    await migrate(client, schema, migrations);
    await requireRights(client, schema, tablesOf(migrations));
    return urlOf(address, { schema });
  } finally {
    await client.end();
  }
}
