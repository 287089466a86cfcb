import { existsSync } from 'node:fs';
import { readJsonFile } from './json-file.js';

/** The longest match is under 1 MiB, even pretty-printed. */
const MOST_EXPORT_KIB = 8 * 1024;

/** `FILE|ID`: a UUID is a match on a server, unless a file has that very name. */
export function isMatchId(argument: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(argument) && !existsSync(argument);
}

export function readExportFile(path: string): Promise<unknown> {
  return readJsonFile(path, MOST_EXPORT_KIB);
}
