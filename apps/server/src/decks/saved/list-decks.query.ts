import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { pageArguments, pageOf, type PageQuery } from '../../http/paging.js';
import { DeckJudge } from '../deck-judge.js';
import type { SavedDeckPage } from '../deck.dto.js';
import { presentDeck } from './present.js';

export class ListDecks extends Query<SavedDeckPage> {
  constructor(
    readonly owner: string,
    readonly page: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListDecks)
export class ListDecksHandler implements IQueryHandler<ListDecks> {
  constructor(
    private readonly database: Database,
    private readonly judge: DeckJudge,
  ) {}

  async execute({ owner, page }: ListDecks): Promise<SavedDeckPage> {
    const { where, ...order } = pageArguments(page);
    const found = await this.database.prisma.savedDeck.findMany({
      where: { ...where, owner },
      ...order,
    });
    const { rows, next } = pageOf(found, page);
    return { items: rows.map((row) => presentDeck(row, this.judge)), next };
  }
}
