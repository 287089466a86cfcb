import { randomUUID } from 'node:crypto';
import pg from 'pg';

export async function sql(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty database in a cluster. */
export async function createDatabase(clusterUrl) {
  const name = `gemfall_${randomUUID().replaceAll('-', '')}`;
  await sql(clusterUrl, `CREATE DATABASE ${name}`);
  return new URL(name, clusterUrl).href;
}
