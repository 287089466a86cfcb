import { Database, FolderInUseError } from '#database';
import { createLog } from './log.js';
import { type Settings, StartError } from './settings.js';

/** Opens and migrates the database that the settings name. A failure names the setting. */
export async function openDatabase(settings: Settings, patienceMs: number): Promise<Database> {
  const { DATABASE_URL: url, GEMFALL_DATA_DIR: dataDir } = settings;
  const warn = (message: string): void => createLog(settings.GEMFALL_LOG_LEVEL).warn(message);
  try {
    return await Database.open({ url, dataDir, patienceMs, warn });
  } catch (error) {
    if (error instanceof FolderInUseError) throw new StartError(error.message, { cause: error });
    const place = url === undefined ? `GEMFALL_DATA_DIR (${dataDir})` : 'DATABASE_URL';
    throw new StartError(`Cannot open the database at ${place}: ${reasonOf(error)}`);
  }
}

export function reasonOf(error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : JSON.stringify(error);
}
