// All that an end-to-end test needs. Importing it also ends the test's processes afterwards.
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from './databases.mjs';
import { killAll } from './processes.mjs';

export * from './databases.mjs';
export * from './http.mjs';
export * from './processes.mjs';
export * from './stream.mjs';

afterAll(killAll);

const cluster = process.env.TEST_POSTGRES_URL;

/** For tests with several servers, or with a connection of their own to the database. */
export const describeOnPostgres = cluster ? describe : describe.skip;
export const itOnPostgres = cluster ? it : it.skip;

export const scratchFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH, 'scratch-'));

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Settings for an empty database: PostgreSQL where there is one, else embedded. */
export async function emptyDatabase() {
  const folder = scratchFolder();
  if (!cluster) cpSync(process.env.TEST_TEMPLATE, folder, { recursive: true });
  return {
    GEMFALL_DATA_DIR: folder,
    DATABASE_URL: cluster && (await createDatabase(cluster)),
  };
}
