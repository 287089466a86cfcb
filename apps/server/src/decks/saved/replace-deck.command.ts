import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { isRefusal, type Refusal } from '#match';
import { DeckJudge } from '../deck-judge.js';
import type { NewDeck, SavedDeck } from '../deck.dto.js';
import { NO_SUCH_DECK, type OwnDeck, presentDeck } from './present.js';

export class ReplaceDeck extends Command<SavedDeck | Refusal> {
  constructor(
    readonly which: OwnDeck,
    readonly request: NewDeck,
  ) {
    super();
  }
}

@CommandHandler(ReplaceDeck)
export class ReplaceDeckHandler implements ICommandHandler<ReplaceDeck> {
  constructor(
    private readonly database: Database,
    private readonly judge: DeckJudge,
  ) {}

  async execute({ which, request }: ReplaceDeck): Promise<SavedDeck | Refusal> {
    const sent = this.judge.deckIn(request.deck);
    if (isRefusal(sent)) return sent;
    const [row] = await this.database.prisma.savedDeck.updateManyAndReturn({
      where: which,
      data: { name: request.name, deck: JSON.stringify(sent.deck) },
    });
    return row ? presentDeck(row, this.judge) : NO_SUCH_DECK;
  }
}
