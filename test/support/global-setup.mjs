import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleCommand } from './bundle.mjs';
import { CONNECTIONS, postgresPrograms, startPostgres } from './postgres.mjs';
import { launch, serve } from './processes.mjs';

async function inContainer() {
  const { getContainerRuntimeClient } = await import('testcontainers');
  if (!(await getContainerRuntimeClient().catch(() => null))) return null;
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer('postgres:17-alpine')
    .withCommand(['postgres', '-c', CONNECTIONS])
    .start();
  return { url: container.getConnectionUri(), stop: () => container.stop() };
}

/** An embedded database's first start is slow, so tests begin with a copy of this one. */
async function embedded() {
  const template = mkdtempSync(join(tmpdir(), 'gemfall-test-'));
  await (await serve({ GEMFALL_DATA_DIR: template })).kill('SIGTERM');
  return { template, stop: () => rmSync(template, { recursive: true }) };
}

const SOURCES = {
  container: inContainer,
  programs: () => postgresPrograms() && startPostgres(),
  embedded,
};

/** Takes the first source of a database that works here. TEST_DATABASE names one instead. */
export default async function setUp() {
  const wanted = process.env.TEST_DATABASE;
  for (const [name, start] of Object.entries(SOURCES)) {
    const database = (!wanted || wanted === name) && (await start());
    if (!database) continue;
    globalThis.testDatabase = database;
    globalThis.testHost = launch(process.execPath, ['test/support/server-host.mjs']);
    globalThis.testBundle = await bundleCommand();
    [process.env.TEST_HOST] = await globalThis.testHost.prints(/http:\S+(?=\n)/);
    process.env.TEST_COMMAND = globalThis.testBundle.command;
    process.env.TEST_SOURCE = name;
    process.env.TEST_POSTGRES_URL = database.url ?? '';
    process.env.TEST_TEMPLATE = database.template ?? '';
    process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'gemfall-test-'));
    console.error(`\nTest database: ${name}`);
    return;
  }
  throw new Error(`TEST_DATABASE=${wanted} is not available on this machine.`);
}
