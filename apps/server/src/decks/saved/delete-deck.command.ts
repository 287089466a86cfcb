import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import type { Refusal } from '#match';
import { NO_SUCH_DECK, type OwnDeck } from './present.js';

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
