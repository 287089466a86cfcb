import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import type { Refusal } from '#match';
import { DeckJudge } from '../deck-judge.js';
import type { SavedDeck } from '../deck.dto.js';
import { NO_SUCH_DECK, type OwnDeck, presentDeck } from './present.js';

export class ReadDeck extends Query<SavedDeck | Refusal> {
  constructor(readonly which: OwnDeck) {
    super();
  }
}

@QueryHandler(ReadDeck)
export class ReadDeckHandler implements IQueryHandler<ReadDeck> {
  constructor(
    private readonly database: Database,
    private readonly judge: DeckJudge,
  ) {}

  async execute({ which }: ReadDeck): Promise<SavedDeck | Refusal> {
    const row = await this.database.prisma.savedDeck.findFirst({ where: which });
    return row ? presentDeck(row, this.judge) : NO_SUCH_DECK;
  }
}
