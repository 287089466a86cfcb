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

/** Copies a match's rows, and not its log, under new ids, which is quicker than creating so many. */
export function copyRows(url, { id }, count) {
  const copied = (table, key) => `
    INSERT INTO ${table} SELECT (jsonb_populate_record(${table}, jsonb_build_object('${key}', copy))).*
    FROM ${table}, copies WHERE ${key} = $1`;
  const copies = `SELECT gen_random_uuid() AS copy FROM generate_series(1, ${count})`;
  const text = `WITH copies AS (${copies}), seats AS (${copied('match_seats', 'match_id')})
    ${copied('matches', 'id')} RETURNING id`;
  return sql(url, text, [id]);
}
