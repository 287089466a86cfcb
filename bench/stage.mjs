import { createDatabase } from '../test/support/databases.mjs';
import { startPostgres } from '../test/support/postgres.mjs';
import { killAll } from '../test/support/processes.mjs';

/** Runs a benchmark with a PostgreSQL of its own, fsync on, and leaves nothing running. */
export async function withPostgres(work) {
  const postgres = await startPostgres({ fsync: true });
  let cleared;
  const clear = () => (cleared ??= killAll().then(postgres.stop));
  process.once('SIGINT', () => clear().then(() => process.exit(130)));
  // A driver throws from a socket's handler, where no caller can catch it.
  process.on('uncaughtException', (error) => {
    if (!process.exitCode) console.error(error);
    process.exitCode = 1;
    void clear().finally(() => process.exit());
  });
  try {
    return await work(() => createDatabase(postgres.url), postgres);
  } finally {
    await clear();
  }
}
