// Lists are newest first, and a cursor names the last row of a page. Rows that are added meanwhile
// therefore never shift a later page.
import { Digits, isUuid, Maybe, Text } from './fields.js';
import { Problem } from './problem.js';

export const DEFAULT_LIMIT = 50;

export const badCursor = (): Problem =>
  Problem.invalidField('cursor', 'must be the `next` of an earlier page');

export class PageQuery {
  @Maybe() @Digits(1, 200, `The default is ${DEFAULT_LIMIT}.`) limit?: number;
  @Maybe() @Text(1, 200, 'The `next` of the page before.') cursor?: string;
}

interface Position {
  readonly createdAt: Date;
  readonly id: string;
}

interface PageArguments {
  where: { createdAt?: { lte: Date }; NOT?: { createdAt: Date; id: { gte: string } } };
  orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  take: number;
}

/** Prisma's arguments for a page and one row more, which shows whether another page follows. */
export function pageArguments({ cursor, limit = DEFAULT_LIMIT }: PageQuery): PageArguments {
  const last = cursor === undefined ? null : positionIn(cursor);
  return {
    where: last
      ? {
          createdAt: { lte: last.createdAt },
          NOT: { createdAt: last.createdAt, id: { gte: last.id } },
        }
      : {},
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: limit + 1,
  };
}

/** Cuts the rows of one or more such queries down to a page. */
export function pageOf<Row extends Position>(
  found: readonly Row[],
  { limit = DEFAULT_LIMIT }: PageQuery,
): { rows: Row[]; next: string | null } {
  const rows = found.toSorted(newestFirst).slice(0, limit);
  const last = found.length > limit ? rows.at(-1) : undefined;
  return { rows, next: last ? `${last.createdAt.getTime()}_${last.id}` : null };
}

function newestFirst(one: Position, other: Position): number {
  return other.createdAt.getTime() - one.createdAt.getTime() || (one.id < other.id ? 1 : -1);
}

function positionIn(cursor: string): Position {
  const [, time, id] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isUuid(id)) throw badCursor();
  return { createdAt: new Date(Number(time)), id };
}
