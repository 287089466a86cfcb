import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { byNameOrId } from '../http/id-search.js';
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
      where: { AND: [page.where, { erasedAt: null }, byNameOrId(query.name)] },
    });
    const { rows, next } = pageOf(found, query);
    return { items: rows.map(entryOf), next };
  }
}

export function entryOf({ id, name, suspendedAt, createdAt }: Prisma.PlayerModel): PlayerEntry {
  return { id, name, suspended: suspendedAt !== null, createdAt: createdAt.toISOString() };
}
