import { fstatSync, fsyncSync, writeSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { lacksFolderFlush } from '#flush';

const SETTINGS = {
  // PGlite's own parameters turn this off.
  fsync: 'on',
  // The usual method is fdatasync, which PGlite answers without doing anything.
  wal_sync_method: 'fsync',
  // The usual 128 MB is all resident from the start, and the system caches the files anyway.
  shared_buffers: '32MB',
  // ANALYZE reads 300 rows for each of these, and requests wait meanwhile.
  default_statistics_target: '5',
};

/** Emscripten's number for an I/O error. */
const EIO = 29;

type ModuleOptions = Parameters<NodeFS['init']>[1];

/** Starts PostgreSQL on a folder, such that a commit is on the disk before it is answered. */
export async function startEngine(folder: string): Promise<PGlite> {
  let started = false;
  let cause = 'no cause was given';
  const engine = await PGlite.create({
    fs: new FlushingFS(folder, () => started && crash(folder, cause)),
    startParams: [
      ...PGlite.defaultStartParams,
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr: (line) => {
      cause = /PANIC: +(.*)/.exec(line)?.[1] ?? cause;
      return true;
    },
  });
  started = true;
  return engine;
}

/** PGlite's file layer has no `fsync`, and reports success where one is asked for. */
class FlushingFS extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override init(engine: PGlite, options: ModuleOptions): ReturnType<NodeFS['init']> {
    const addFsync = ({ NODEFS }: { NODEFS: object }): void => {
      Object.assign(Reflect.get(NODEFS, 'stream_ops') as object, { fsync });
    };
    const preRun = [...(options.preRun ?? []), addFsync];
    return super.init(engine, Object.assign({}, options, { preRun, onAbort: this.onAbort }));
  }
}

function fsync({ nfd }: { nfd: number }): number {
  try {
    fsyncSync(nfd);
    return 0;
  } catch (error) {
    return lacksFolderFlush(error) && fstatSync(nfd).isDirectory() ? 0 : EIO;
  }
}

/**
 * PostgreSQL aborts when it cannot write or flush its log, and must then recover from the disk.
 * PGlite would swallow the abort and spin for ever on the next statement, so the process ends here.
 */
function crash(folder: string, cause: string): never {
  writeSync(
    process.stderr.fd,
    `The embedded database in ${folder} has stopped: ${cause}. ` +
      'Check that the disk works and has room, and start Gemfall again.\n',
  );
  process.exit(1);
}
