import type { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import type pg from 'pg';
import { databaseFolder, lockFolder } from '../folder-lock.js';
import { EngineSocket } from './engine-socket.js';
import { startEngine } from './engine.js';
import { prepareFiles } from './files.js';
import { Maintenance } from './maintenance.js';

/** PostgreSQL inside this process, which `pg` reaches through a stream in place of a socket. */
export interface Embedded {
  /** Names the user and the database. Nothing listens there. */
  readonly url: string;
  readonly stream: () => Duplex;
  /** Does the maintenance that is owed, and goes on with it in turn with the pool's other work. */
  maintain(pool: pg.Pool, warn?: (message: string) => void): Promise<void>;
  /** The pool must have ended. */
  stop(): Promise<void>;
}

export async function startEmbedded(dataDir: string): Promise<Embedded> {
  // PGlite takes no lock of its own, and a second process would corrupt its files.
  const unlock = lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  await prepareFiles(folder);
  const engine = await startEngine(folder);
  const turns = pLimit(1);
  return {
    url: 'postgres://postgres@embedded.invalid/postgres?sslmode=disable',
    stream: () => new EngineSocket(engine, turns),
    maintain: (pool, warn) => new Maintenance(engine, pool, warn).start(),
    async stop() {
      await turns(() => engine.close());
      unlock();
    },
  };
}
