import { type Database, hasEmbeddedDatabase } from '#database';
import { openDatabase } from '#open-database';
import { readSettings } from '#settings';
import { UserError } from './failure.js';

/** For a command that goes straight to the database in the settings. It never makes a new one. */
export async function withDatabase<T>(
  patienceMs: number,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const settings = readSettings(process.env);
  if (settings.DATABASE_URL === undefined && !hasEmbeddedDatabase(settings.GEMFALL_DATA_DIR)) {
    throw new UserError(
      `${settings.GEMFALL_DATA_DIR} holds no database. Set GEMFALL_DATA_DIR or DATABASE_URL.`,
    );
  }
  const database = await openDatabase(settings, patienceMs);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
