import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type pg from 'pg';
import type { Address } from './address.js';
import { connect } from './connect.js';

const PATIENCE_MS = 5000;

/** Refuses a pooler that lends a client its PostgreSQL session for one transaction at a time. */
export async function requireOwnSession(client: pg.Client, address: Address): Promise<void> {
  if ((await isDirect(client)) || (await hearsWhileIdle(client, address))) return;
  throw new Error(
    'it is behind a pooler in transaction or statement mode, where a connection loses its ' +
      'settings, prepared statements and notifications. Set pool_mode=session for this database ' +
      'in the pooler, or connect to PostgreSQL directly.',
  );
}

/** A pooler greets its clients with a process id of its own making. */
async function isDirect(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid === Reflect.get(client, 'processID');
}

/**
 * An idle pooler lends the same session each time, so no series of queries can tell its mode. But
 * only a client that keeps its session between queries can be notified there.
 */
async function hearsWhileIdle(client: pg.Client, address: Address): Promise<boolean> {
  const channel = `gemfall_${randomUUID().replaceAll('-', '')}`;
  await client.query(`LISTEN ${channel}`);
  const { client: other } = await connect(address);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const heard = once(client, 'notification', { signal }).then(
      () => true,
      () => false,
    );
    const sent = other.query(`NOTIFY ${channel}`);
    if (await Promise.race([sent.then(() => true), heard])) return await heard;
    throw new Error(
      'the pooler gave no second connection. Raise its pool_size to 12 for each server, ' +
        'with pool_mode=session.',
    );
  } finally {
    await other.end();
  }
}
