import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import type { Refusal } from '#match';
import { NO_SUCH_TOURNAMENT } from '../access.js';
import type { TournamentInvitation } from '../dto/tournament.dto.js';

/** A tournament's id is its invitation, so whoever has that is told whether it can still be entered. */
export class ReadTournamentInvitation extends Query<TournamentInvitation | Refusal> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

@QueryHandler(ReadTournamentInvitation)
export class ReadTournamentInvitationHandler implements IQueryHandler<ReadTournamentInvitation> {
  constructor(private readonly log: TournamentLog) {}

  async execute({
    tournamentId,
  }: ReadTournamentInvitation): Promise<TournamentInvitation | Refusal> {
    const found = await this.log.find(tournamentId);
    return found && !found.hidden ? { status: found.state.status } : NO_SUCH_TOURNAMENT;
  }
}
