import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { tryLock } from 'fs-native-extensions';

/** Another process holds the data folder. */
export class FolderInUseError extends Error {
  constructor(folder: string) {
    super(
      `Another Gemfall process is using the data folder ${folder}. ` +
        'Stop that server or console first. A second server needs a GEMFALL_DATA_DIR of its own.',
    );
  }
}

/**
 * Holds a folder until the returned function is called. The lock is the operating system's, so it
 * lasts while the process is suspended and is gone the moment the process is killed.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, 'lock'), 'a', 0o600);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUseError(folder);
  }
  // A holder that was killed leaves its address behind.
  rmSync(addressFile(folder), { force: true });
  return () => closeSync(descriptor);
}

const addressFile = (folder: string): string => join(folder, 'server-url');

/** Tells those who find the folder locked where its holder serves. */
export function announce(folder: string, url: string): void {
  writeFileSync(addressFile(folder), url);
}

export function announcedUrl(folder: string): string | null {
  return (existsSync(addressFile(folder)) && readFileSync(addressFile(folder), 'utf8')) || null;
}

export const databaseFolder = (folder: string): string => resolve(folder, 'database');

export function hasEmbeddedDatabase(folder: string): boolean {
  return existsSync(databaseFolder(folder));
}
