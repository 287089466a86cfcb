import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database, type Statement } from '#database';
import { idempotently, useKey } from '#kernel';
import { isRefusal, refusal, type Refusal } from '#match';
import type { Sender } from '../../callers/sender.js';
import { PlayerLocks } from '../../players/player-locks.js';
import { DeckJudge } from '../deck-judge.js';
import type { NewDeck, SavedDeck } from '../deck.dto.js';
import { NO_SUCH_DECK, presentDeck } from './present.js';

const MOST_PER_PLAYER = 100;

const TOO_MANY = refusal(
  'invalid-request',
  `You have ${MOST_PER_PLAYER} saved decks, which is the most. Delete one first.`,
);

const SAVE: Statement = {
  name: 'save-deck',
  text: 'INSERT INTO saved_decks (id, owner, name, deck, updated_at) VALUES ($1, $2, $3, $4, now())',
};
const COUNTED: Statement = {
  name: 'saved-decks',
  text: 'SELECT FROM saved_decks WHERE owner = $1',
};

export class SaveDeck extends Command<SavedDeck | Refusal> {
  constructor(
    readonly request: NewDeck,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(SaveDeck)
export class SaveDeckHandler implements ICommandHandler<SaveDeck> {
  constructor(
    private readonly database: Database,
    private readonly judge: DeckJudge,
    private readonly locks: PlayerLocks,
  ) {}

  async execute({ request, sender: { caller, key } }: SaveDeck): Promise<SavedDeck | Refusal> {
    const sent = this.judge.deckIn(request.deck);
    if (isRefusal(sent)) return sent;
    const [id, owner] = [timeOrderedUuid(), caller.id];
    const savedId = await idempotently(this.database, {
      key,
      attempt: () =>
        this.locks.holding(owner, async (transaction) => {
          if ((await transaction.run(COUNTED, [owner])).length >= MOST_PER_PLAYER) return TOO_MANY;
          await useKey(transaction, key, id);
          await transaction.run(SAVE, [id, owner, request.name, JSON.stringify(sent.deck)]);
          return id;
        }),
      repeat: (earlier) => Promise.resolve(earlier),
    });
    if (isRefusal(savedId)) return savedId;
    const row = await this.database.prisma.savedDeck.findUnique({ where: { id: savedId } });
    return row ? presentDeck(row, this.judge) : NO_SUCH_DECK;
  }
}
