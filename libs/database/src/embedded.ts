import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { databaseFolder, lockFolder } from './folder-lock.js';

/** The usual 128 MB is all resident from the start, and the system caches the files anyway. */
const START_PARAMS = [...PGlite.defaultStartParams, '-c', 'shared_buffers=32MB'];

/** PostgreSQL inside this process, reached like any other by its URL. */
export interface Embedded {
  readonly url: string;
  stop(): Promise<void>;
}

export async function startEmbedded(dataDir: string): Promise<Embedded> {
  // PGlite takes no lock of its own, and a second process would corrupt its files.
  const unlock = lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  if (!existsSync(folder)) await initialise(folder);
  const db = await PGlite.create(folder, { startParams: START_PARAMS });
  const socket = await listen(db);
  return {
    url: socket.url,
    async stop() {
      await socket.stop();
      await db.close();
      unlock();
    },
  };
}

/** An interrupted first start leaves files that will not open, so they are made aside. */
async function initialise(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { mode: 0o700 });
  // It takes half a gigabyte, which a thread gives back as it ends.
  const script = new URL('./embedded-files.worker.js', import.meta.url);
  await once(new Worker(script, { workerData: aside }), 'exit');
  await rename(aside, folder);
}

/** The socket asks for no password, so it lies in a folder that only this user can enter. */
async function listen(db: PGlite): Promise<Embedded> {
  // One connection is in use at a time; the second place is for one that is still closing.
  const maxConnections = 2;
  if (process.platform === 'win32') {
    const server = new PGLiteSocketServer({ db, maxConnections, host: '127.0.0.1', port: 0 });
    await server.start();
    return {
      url: `postgres://postgres@${server.getServerConn()}?sslmode=disable`,
      stop: () => server.stop(),
    };
  }
  const folder = await mkdtemp(join(tmpdir(), 'gemfall-'));
  const server = new PGLiteSocketServer({ db, maxConnections, path: `${folder}/.s.PGSQL.5432` });
  await server.start();
  return {
    url: `postgres://postgres@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(folder)}`,
    async stop() {
      await server.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
