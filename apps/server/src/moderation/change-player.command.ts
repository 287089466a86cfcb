import { setTimeout as sleep } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { TOKEN_TRUST_MS } from '../callers/tokens.js';
import { markChanged } from '../players/mark-changed.js';
import { PlayerNames } from '../players/player-names.js';
import { entryOf } from './list-players.query.js';
import type { PlayerChange, PlayerEntry } from './moderation.dto.js';

/** The operator renames a player, suspends one, or lifts a suspension. */
export class ChangePlayer extends Command<PlayerEntry> {
  constructor(
    readonly id: string,
    readonly change: PlayerChange,
  ) {
    super();
  }
}

@CommandHandler(ChangePlayer)
export class ChangePlayerHandler implements ICommandHandler<ChangePlayer> {
  constructor(
    private readonly database: Database,
    private readonly names: PlayerNames,
  ) {}

  async execute({ id, change: { name, suspended } }: ChangePlayer): Promise<PlayerEntry> {
    const suspension = suspended !== undefined && { suspendedAt: suspended ? new Date() : null };
    const player = await this.database.prisma.$transaction(async (transaction) => {
      await markChanged(transaction, id);
      return transaction.player.update({ where: { id }, data: { name, ...suspension } });
    });
    this.names.forget(id);
    // Outwaits every server's trust in the token, so that the change holds when this answers.
    await sleep(TOKEN_TRUST_MS);
    return entryOf(player);
  }
}
