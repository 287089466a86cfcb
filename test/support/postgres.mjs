// A throwaway PostgreSQL cluster, run with the machine's own programs.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

/** The folder of `initdb`, or undefined. Debian keeps it off the PATH. */
export function postgresPrograms() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(debian, version, 'bin')),
  ];
  const initdb = folders.map((folder) => join(folder, 'initdb')).find(existsSync);
  // A link to it may stand alone, with none of the other programs beside it.
  return initdb && dirname(realpathSync(initdb));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** Several files run at once, each with several servers, whose pools never shrink. */
export const CONNECTIONS = 'max_connections=300';

/** A data folder, in a folder of its own, and PostgreSQL's programs to run on it. */
function newInstance(fsync) {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-postgres-'));
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const run = (program, ...args) =>
    promisify(execFile)(join(postgresPrograms(), program), ['-D', data, ...args], {
      ...user,
      cwd: folder,
    });
  // A zone other than UTC shows up any code that takes the database's zone for granted.
  const settings = `-h 127.0.0.1 -k ${folder} -c fsync=${fsync} -c timezone=Asia/Kathmandu -c dynamic_shared_memory_type=mmap -c ${CONNECTIONS}`;
  const start = (port) =>
    run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', `-p ${port} ${settings}`);
  return { folder, user, data, run, start };
}

/** `files` are put into the data folder before the start, as a pg_hba.conf or a certificate is. */
export async function startPostgres({ fsync = false, files = {} } = {}) {
  const instance = newInstance(fsync);
  const { user, data, run } = instance;
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(data, name), content, { mode: 0o600 });
    if (user.uid) chownSync(join(data, name), user.uid, user.gid);
  }
  return started(instance);
}

/** A copy of a running cluster that follows it by streaming, until it is promoted. */
export async function startStandby(primary) {
  const instance = newInstance(true);
  const copying = ['--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
  await instance.run('pg_basebackup', '-d', primary.url, ...copying);
  return Object.assign(await started(instance), {
    promote: () => instance.run('pg_ctl', 'promote', '-w'),
  });
}

async function started({ folder, data, run, ...instance }) {
  let port = await freePort();
  const start = (on = port) => instance.start((port = on));
  const crash = () => run('pg_ctl', 'stop', '-m', 'immediate');
  await start();
  const lockFile = join(data, 'postmaster.pid');
  const pid = () => parseInt(readFileSync(lockFile, 'utf8'));
  let frozen = [];
  return {
    get url() {
      return `postgres://postgres@127.0.0.1:${port}/postgres`;
    },
    pid,
    start,
    crash,
    /** Suspends the cluster's processes, so that connections stay open and nothing answers. */
    async freeze() {
      const postmaster = pid();
      const client = new pg.Client(this.url);
      await client.connect();
      // The postmaster goes first, so that it starts no process after the list is made.
      signal(postmaster, 'SIGSTOP');
      const { rows } = await client.query(
        'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
      );
      await client.end();
      frozen = [postmaster, ...rows.map(({ pid }) => pid)];
      for (const pid of frozen) signal(pid, 'SIGSTOP');
    },
    thaw() {
      for (const pid of frozen.splice(0)) signal(pid, 'SIGCONT');
    },
    /** As when its machine dies: the port is free, and its connections stay open and silent until `stop`. */
    async vanish() {
      await this.freeze();
      signal(pid(), 'SIGKILL');
      // It would have removed its shared memory itself, whose id is on the seventh line.
      const [, segment] = readFileSync(lockFile, 'utf8').split('\n')[6].trim().split(/ +/);
      execFileSync('ipcrm', ['-m', segment]);
      rmSync(lockFile);
      frozen.shift();
    },
    async stop() {
      if (existsSync(lockFile)) await crash();
      else for (const pid of frozen.splice(0)) signal(pid, 'SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}
