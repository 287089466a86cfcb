import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import type { Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { readable } from '../access.js';
import type { Tournament } from '../dto/tournament.dto.js';
import { TournamentPresenter } from '../tournament-presenter.js';

export class ReadTournament extends Query<Tournament | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ReadTournament)
export class ReadTournamentHandler implements IQueryHandler<ReadTournament> {
  constructor(
    private readonly log: TournamentLog,
    private readonly presenter: TournamentPresenter,
  ) {}

  async execute({ tournamentId, caller }: ReadTournament): Promise<Tournament | Refusal> {
    return this.presenter.present(readable(await this.log.find(tournamentId), caller), caller);
  }
}
