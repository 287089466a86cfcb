import { copyDatabase as copy, hasEmbeddedDatabase, NotEmptyError } from '#database';
import { openDatabase } from '#open-database';
import { readSettings } from '#settings';
import { UserError } from './failure.js';

const PATIENCE_MS = 10 * 60_000;

/** Copies the embedded database to PostgreSQL, and leaves the data folder as it is. */
export async function copyDatabase(): Promise<void> {
  const settings = readSettings(process.env);
  if (settings.DATABASE_URL === undefined)
    throw new UserError('Set DATABASE_URL to the empty database to copy into.');
  if (!hasEmbeddedDatabase(settings.GEMFALL_DATA_DIR)) {
    throw new UserError(`${settings.GEMFALL_DATA_DIR} holds no database. Set GEMFALL_DATA_DIR.`);
  }
  const source = await openDatabase({ ...settings, DATABASE_URL: undefined }, PATIENCE_MS);
  try {
    const target = await openDatabase(settings, PATIENCE_MS);
    for (const [table, count] of await copy(source, target).finally(() => target.close()))
      console.log(`${table}: ${count} copied`);
  } catch (error) {
    if (!(error instanceof NotEmptyError)) throw error;
    throw new UserError(
      `The database at DATABASE_URL must be empty, but ${error.message}. Nothing was copied.`,
    );
  } finally {
    await source.close();
  }
}
