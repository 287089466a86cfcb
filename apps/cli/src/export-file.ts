import { existsSync } from 'node:fs';
import { readJsonFile } from './json-file.js';

/** The most moves of the largest size come to 8 MiB. The rest is room for indentation. */
export const MOST_EXPORT_KIB = 32 * 1024;
/** A tournament's holds thousands of matches. Saved as UTF-16, it must still fit in one string. */
export const MOST_TOURNAMENT_KIB = 200 * 1024;

/** `FILE|ID`: a UUID is a match on a server, unless a file has that very name. */
export function isMatchId(argument: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(argument) && !existsSync(argument);
}

export function readExportFile(path: string): Promise<unknown> {
  return readJsonFile(path, MOST_EXPORT_KIB);
}
