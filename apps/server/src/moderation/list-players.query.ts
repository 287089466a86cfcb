import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { idsMeantBy } from '../http/id-search.js';
import { pageArguments, pageOf } from '../http/paging.js';
import type { PlayerEntry, PlayerPage, PlayersQuery } from './moderation.dto.js';

export class ListPlayers extends Query<PlayerPage> {
  constructor(readonly query: PlayersQuery) {
    super();
  }
}

@QueryHandler(ListPlayers)
export class ListPlayersHandler implements IQueryHandler<ListPlayers> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListPlayers): Promise<PlayerPage> {
    const page = pageArguments(query);
    const found = await this.database.prisma.player.findMany({
      ...page,
      where: { ...page.where, erasedAt: null, ...meantBy(query.name) },
    });
    const { rows, next } = pageOf(found, query);
    return { items: rows.map(entryOf), next };
  }
}

function meantBy(text = ''): Prisma.PlayerWhereInput {
  // Prisma hands the text to ILIKE as it is, wildcards and all.
  const name = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  const id = idsMeantBy(text);
  if (!id) return { name };
  // A whole id finds its owner alone, and not also somebody who has taken it for a name.
  return id.gte === id.lte ? { id } : { OR: [{ id }, { name }] };
}

export function entryOf({ id, name, suspendedAt, createdAt }: Prisma.PlayerModel): PlayerEntry {
  return { id, name, suspended: suspendedAt !== null, createdAt: createdAt.toISOString() };
}
