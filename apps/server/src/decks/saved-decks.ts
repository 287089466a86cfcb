import {
  Command,
  CommandHandler,
  type ICommandHandler,
  type IQueryHandler,
  Query,
  QueryHandler,
} from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database, type Statement } from '#database';
import { idempotently, useKey } from '#kernel';
import { isRefusal, refusal, type Refusal } from '#match';
import { pageArguments, pageOf, type PageQuery } from '../http/paging.js';
import type { Sender } from '../http/sender.js';
import { PlayerLocks } from '../players/player-locks.js';
import { DeckChecker } from './deck-checker.js';
import type { NewDeck, SavedDeck, SavedDeckPage } from './deck.dto.js';

/** Names a deck together with the only player who may see it. */
export interface OwnDeck {
  readonly id: string;
  readonly owner: string;
}

export const NO_SUCH_DECK = refusal('not-found', 'You have no deck with that id.');

interface Row {
  readonly id: string;
  readonly name: string;
  readonly deck: string;
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

export function presentDeck(row: Row, checker: DeckChecker): SavedDeck {
  const deck = JSON.parse(row.deck) as object;
  const { playable, ranked, problems } = checker.standingOf(deck);
  return {
    id: row.id,
    name: row.name,
    deck,
    playable,
    ranked,
    problems,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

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
    private readonly checker: DeckChecker,
    private readonly locks: PlayerLocks,
  ) {}

  async execute({ request, sender: { caller, key } }: SaveDeck): Promise<SavedDeck | Refusal> {
    const sent = this.checker.refusalToSave() ?? this.checker.deckIn(request.deck);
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
    return row ? presentDeck(row, this.checker) : NO_SUCH_DECK;
  }
}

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
    private readonly checker: DeckChecker,
  ) {}

  async execute({ which, request }: ReplaceDeck): Promise<SavedDeck | Refusal> {
    const sent = this.checker.refusalToSave() ?? this.checker.deckIn(request.deck);
    if (isRefusal(sent)) return sent;
    const [row] = await this.database.prisma.savedDeck.updateManyAndReturn({
      where: which,
      data: { name: request.name, deck: JSON.stringify(sent.deck) },
    });
    return row ? presentDeck(row, this.checker) : NO_SUCH_DECK;
  }
}

/** Matches that were played with it keep their own copy. */
export class DeleteDeck extends Command<Refusal | null> {
  constructor(readonly which: OwnDeck) {
    super();
  }
}

@CommandHandler(DeleteDeck)
export class DeleteDeckHandler implements ICommandHandler<DeleteDeck> {
  constructor(private readonly database: Database) {}

  async execute({ which }: DeleteDeck): Promise<Refusal | null> {
    const { count } = await this.database.prisma.savedDeck.deleteMany({ where: which });
    return count === 0 ? NO_SUCH_DECK : null;
  }
}

export class ReadDeck extends Query<SavedDeck | Refusal> {
  constructor(readonly which: OwnDeck) {
    super();
  }
}

@QueryHandler(ReadDeck)
export class ReadDeckHandler implements IQueryHandler<ReadDeck> {
  constructor(
    private readonly database: Database,
    private readonly checker: DeckChecker,
  ) {}

  async execute({ which }: ReadDeck): Promise<SavedDeck | Refusal> {
    const row = await this.database.prisma.savedDeck.findFirst({ where: which });
    return row ? presentDeck(row, this.checker) : NO_SUCH_DECK;
  }
}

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
    private readonly checker: DeckChecker,
  ) {}

  async execute({ owner, page }: ListDecks): Promise<SavedDeckPage> {
    const { where, ...order } = pageArguments(page);
    const found = await this.database.prisma.savedDeck.findMany({
      where: { ...where, owner },
      ...order,
    });
    const { rows, next } = pageOf(found, page);
    return { items: rows.map((row) => presentDeck(row, this.checker)), next };
  }
}
