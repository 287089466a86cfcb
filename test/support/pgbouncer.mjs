// A throwaway PgBouncer, run with the machine's own program.
import { mkdtempSync, rmSync, writeFileSync, chmodSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, owner } from './postgres.mjs';
import { launch, systemProgram, until } from './processes.mjs';

export const PGBOUNCER = systemProgram('pgbouncer');

/** Gives the URL of the same database through the pooler, which ends with the test file. */
export async function behindPgBouncer(databaseUrl, settings) {
  const { hostname, port, pathname, username, password } = new URL(databaseUrl);
  const login = `user=${username}${password && ` password=${password}`}`;
  const listenPort = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-pgbouncer-'));
  const file = join(folder, 'pgbouncer.ini');
  chmodSync(folder, 0o755);
  writeFileSync(
    file,
    `[databases]
pooled = host=${hostname} port=${port} dbname=${pathname.slice(1)} ${login}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
${settings.join('\n')}
`,
  );
  const pooler = launch(PGBOUNCER, [file], owner());
  await until(() => pooler.stderr.includes('process up') || pooler.code !== undefined);
  rmSync(folder, { recursive: true });
  if (pooler.code !== undefined) throw new Error(pooler.stderr);
  return `postgres://${username}@127.0.0.1:${listenPort}/pooled`;
}
