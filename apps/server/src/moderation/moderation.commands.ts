import { setTimeout as sleep } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { MatchLog } from '#event-store';
import type { Match, Refusal } from '#match';
import { TOKEN_TRUST_MS } from '../http/tokens.js';
import { NO_SUCH_MATCH } from '../matches/access.js';
import { PlayerNames } from '../players/player-names.js';
import { markChanged } from '../players/player.commands.js';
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

/** Hides a match, or shows it again. Its log is untouched, and no rules are needed. */
export class HideMatch extends Command<Match | Refusal> {
  constructor(
    readonly matchId: string,
    readonly hidden: boolean,
  ) {
    super();
  }
}

@CommandHandler(HideMatch)
export class HideMatchHandler implements ICommandHandler<HideMatch> {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
  ) {}

  async execute({ matchId, hidden }: HideMatch): Promise<Match | Refusal> {
    const match = await this.log.find(matchId);
    if (!match) return NO_SUCH_MATCH;
    const { prisma } = this.database;
    // In SQL, because Prisma would fill `hidden_at` in from this server's clock.
    await (hidden
      ? prisma.$executeRaw`INSERT INTO hidden_matches VALUES (${matchId}::uuid) ON CONFLICT DO NOTHING`
      : prisma.hiddenMatch.deleteMany({ where: { matchId } }));
    return { ...match, hidden: hidden || undefined };
  }
}
