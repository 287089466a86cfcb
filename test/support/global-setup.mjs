import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresPrograms, startPostgres } from './postgres.mjs';

async function inContainer() {
  const { getContainerRuntimeClient } = await import('testcontainers');
  if (!(await getContainerRuntimeClient().catch(() => null))) return null;
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer('postgres:17-alpine').start();
  return { url: container.getConnectionUri(), stop: () => container.stop() };
}

const SOURCES = {
  container: inContainer,
  programs: () => postgresPrograms() && startPostgres(),
  embedded: () => ({ stop() {} }),
};

/** Takes the first source of a database that works here. TEST_DATABASE names one instead. */
export default async function setUp() {
  const wanted = process.env.TEST_DATABASE;
  for (const [name, start] of Object.entries(SOURCES)) {
    const database = (!wanted || wanted === name) && (await start());
    if (!database) continue;
    globalThis.testDatabase = database;
    process.env.TEST_SOURCE = name;
    process.env.TEST_POSTGRES_URL = database.url ?? '';
    process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'gemfall-test-'));
    console.error(`\nTest database: ${name}`);
    return;
  }
  throw new Error(`TEST_DATABASE=${wanted} is not available on this machine.`);
}
