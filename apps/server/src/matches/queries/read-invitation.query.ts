import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import type { Match, Refusal } from '#match';
import { NO_SUCH_MATCH } from '../access.js';
import type { Invitation } from '../dto/match.dto.js';

/**
 * What has become of an open seat. The match's id is its invitation, so whoever has that is told,
 * even if the match is private. It names no player, game or result.
 */
export class ReadInvitation extends Query<Invitation | Refusal> {
  constructor(readonly matchId: string) {
    super();
  }
}

@QueryHandler(ReadInvitation)
export class ReadInvitationHandler implements IQueryHandler<ReadInvitation> {
  constructor(private readonly log: MatchLog) {}

  async execute({ matchId }: ReadInvitation): Promise<Invitation | Refusal> {
    const match = await this.log.findWithoutBoard(matchId);
    if (match?.setup.seats[1].type !== 'open' || match.hidden) return NO_SUCH_MATCH;
    return { status: await this.statusOf(match) };
  }

  private async statusOf(match: Match): Promise<Invitation['status']> {
    if (match.seats[1].type !== 'open') return 'taken';
    if (match.progress.status === 'waiting') return 'waiting';
    const reason = await this.log.whyCancelled(match);
    return reason === 'withdrawn' || reason === 'expired' ? reason : 'called-off';
  }
}
