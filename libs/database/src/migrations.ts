import { readdir, readFile } from 'node:fs/promises';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** This release's migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const folder = new URL('prisma/migrations/', import.meta.resolve('gemfall/package.json'));
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(new URL(`${name}/migration.sql`, folder), 'utf8'),
    })),
  );
}

/** Gemfall's own tables, in a schema that it may share with others'. */
export function tablesOf(migrations: readonly Migration[]): string[] {
  return migrations.flatMap(({ sql }) => sql.match(/(?<=^CREATE TABLE )\w+/gm) ?? []);
}
