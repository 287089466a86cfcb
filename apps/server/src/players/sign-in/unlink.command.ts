import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { markChanged } from '../player.commands.js';

/** Takes a player's identities from them, since whoever once had their token could have linked one. */
export class Unlink extends Command<void> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(Unlink)
export class UnlinkHandler implements ICommandHandler<Unlink> {
  constructor(private readonly database: Database) {}

  async execute({ playerId }: Unlink): Promise<void> {
    await this.database.prisma.$transaction(async (transaction) => {
      await markChanged(transaction, playerId);
      await transaction.identity.deleteMany({ where: { playerId } });
    });
  }
}
