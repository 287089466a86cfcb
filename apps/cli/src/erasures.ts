// A backup from before an erasure holds that player, so a restore has to repeat it.
import { validate as isUuid } from 'uuid';
import { UserError } from './failure.js';
import { readTextFile } from './text-file.js';
import { withDatabase } from './with-database.js';

const PATIENCE_MS = 60_000;
const MOST_KIB = 200 * 1024;

/** Prints the id of every erased player, one to a line. */
export async function printErasures(): Promise<void> {
  const erased = await withDatabase(PATIENCE_MS, ({ prisma }) =>
    prisma.player.findMany({
      where: { erasedAt: { not: null } },
      select: { id: true },
      orderBy: { erasedAt: 'asc' },
    }),
  );
  for (const { id } of erased) console.log(id);
}

/** The erased players in a server's log, whatever its collector puts before a line, or in a list of ids. */
export async function erasuresIn(path: string): Promise<string[]> {
  const text = await readTextFile(path, MOST_KIB);
  if (/\\?"level\\?":/.test(text))
    return text.match(/(?<=erasedPlayer\\?": ?\\?")[\da-f-]{36}/g) ?? [];
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const id = line.trim().toLowerCase();
    if (id === '') return [];
    if (isUuid(id)) return id;
    throw new UserError(
      `Line ${index + 1} of ${path} is not a player's id. Give one id to a line, as "gemfall erasures" prints them, or a server's log.`,
    );
  });
}
