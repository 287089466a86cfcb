import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { markChanged } from './mark-changed.js';
import { PlayerNames } from './player-names.js';

/** Names are not in the log, so the new one shows in old matches too. */
export class RenamePlayer extends Command<void> {
  constructor(
    readonly id: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  constructor(
    private readonly database: Database,
    private readonly names: PlayerNames,
  ) {}

  async execute({ id, name }: RenamePlayer): Promise<void> {
    await this.database.prisma.$transaction(async (transaction) => {
      await markChanged(transaction, id);
      await transaction.player.update({ where: { id }, data: { name } });
    });
    this.names.forget(id);
  }
}
