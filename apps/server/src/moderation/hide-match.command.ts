import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { MatchLog } from '#event-store';
import type { Match, Refusal } from '#match';
import { NO_SUCH_MATCH } from '../matches/access.js';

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
