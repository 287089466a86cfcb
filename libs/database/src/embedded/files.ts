import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { flushFile, flushFolder, flushFolderAndParents } from '#flush';

/** Holds the time up to which every change in the folder is known to be on the disk. */
const FLUSHED_UNTIL = 'gemfall-flushed';
/** The coarsest that a file system keeps its times. */
const TIME_STEP_MS = 2000;
const FLUSHES_AT_ONCE = 16;

/** Sees to it that the folder holds a database, and that all of it is on the disk. */
export async function prepareFiles(folder: string): Promise<void> {
  await (existsSync(folder) ? flushChanges(folder) : initialise(folder));
  await flushFolderAndParents(folder);
}

/** An interrupted first start leaves files that will not open, so they are made aside. */
async function initialise(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { mode: 0o700 });
  // It takes half a gigabyte, which a thread gives back as it ends.
  const script = new URL('./files.worker.js', import.meta.url);
  await once(new Worker(script, { workerData: aside }), 'exit');
  await flushChanges(aside);
  await rename(aside, folder);
}

/**
 * PostgreSQL takes the files that it finds to be on the disk. They may not be, if they are new,
 * copied from a backup, or written by a release that never flushed. There are a thousand, so those
 * that have not changed since the last time are left out. No copy can keep a file's `ctime`.
 */
async function flushChanges(folder: string): Promise<void> {
  const now = Date.now();
  const note = join(folder, FLUSHED_UNTIL);
  const noted = Number(await readFile(note, 'utf8').catch(() => 0));
  // A time in the future means that the clock has been set back, and so says nothing.
  const since = noted <= now ? noted - TIME_STEP_MS : 0;
  const limit = pLimit(FLUSHES_AT_ONCE);
  const flushIfChanged = async (path: string): Promise<void> => {
    const entry = await stat(path);
    if (entry.ctimeMs >= since) await (entry.isDirectory() ? flushFolder : flushFile)(path);
  };
  const names = ['.', ...(await readdir(folder, { recursive: true }))];
  await Promise.all(names.map((name) => limit(flushIfChanged, join(folder, name))));
  await writeFile(note, String(now));
}
