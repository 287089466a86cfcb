// What is written to a file, and a file's name in its folder, survive a power cut only once flushed.
import { open, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Windows flushes no folder, and nor do some network file systems. They need no such flush. */
const NO_FOLDER_FLUSH = ['EINVAL', 'EBADF', 'ENOTSUP', 'EISDIR', 'EPERM'];
/** Nothing of ours can be waiting in a folder that we may not read or change. */
const NOT_OURS = ['EACCES', 'EROFS'];

const codeOf = (error: unknown): string => String(Reflect.get(Object(error), 'code'));

/** True if flushing a folder failed only because the system has no such thing. */
export const lacksFolderFlush = (error: unknown): boolean =>
  NO_FOLDER_FLUSH.includes(codeOf(error));

export function flushFile(path: string): Promise<void> {
  // Windows flushes only what is open for writing.
  return flush(path, process.platform === 'win32' ? 'r+' : 'r');
}

/** Flushes the names in a folder, and not the files that they name. */
export async function flushFolder(path: string): Promise<void> {
  try {
    await flush(path, 'r');
  } catch (error) {
    if (!lacksFolderFlush(error) && !NOT_OURS.includes(codeOf(error))) throw error;
  }
}

/** Flushes a folder and every folder above it, since any of them may have just been made. */
export async function flushFolderAndParents(path: string): Promise<void> {
  for (let folder = await realpath(path); ; folder = dirname(folder)) {
    await flushFolder(folder);
    if (folder === dirname(folder)) return;
  }
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
