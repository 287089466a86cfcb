import type { MatchLog } from '#event-store';
import type { Caller } from '../../callers/caller.js';
import { pageArguments, pageOf, type PageQuery } from '../../http/paging.js';

interface Row {
  readonly id: string;
  readonly createdAt: Date;
  readonly player0: string | null;
  readonly player1: string | null;
}

/**
 * Finds a page and one row more, reading on past the matches that are hidden from the caller. A
 * page is thus never short, and its cursor never names a hidden match.
 */
export async function withoutHidden<Found extends Row>(
  { log, caller, query }: { log: MatchLog; caller: Caller; query: PageQuery },
  find: (page: ReturnType<typeof pageArguments>) => Promise<Found[]>,
): Promise<Found[]> {
  const { limit } = query;
  const mayBeHidden = ({ player0, player1 }: Row): boolean =>
    caller.type !== 'operator' && caller.id !== player0 && caller.id !== player1;
  const shown = new Map<string, Found>();
  for (let { cursor } = query; ;) {
    const page = pageArguments({ cursor, limit });
    const found = await find(page);
    const hidden = await log.hiddenAmong(found.filter(mayBeHidden).map(({ id }) => id));
    for (const row of found) if (!hidden.has(row.id)) shown.set(row.id, row);
    const { next } = pageOf(found, query);
    if (next === null || shown.size >= page.take) return [...shown.values()];
    cursor = next;
  }
}
