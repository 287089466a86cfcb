import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import { isRefusal, type Refusal } from '#match';
import { viewEvent } from '#tournament';
import type { Caller } from '../../http/caller.js';
import type { EventsQuery } from '../../matches/requests.dto.js';
import { NO_SUCH_TOURNAMENT, readable } from '../access.js';
import { TournamentPresenter } from '../tournament-presenter.js';
import type { Tournament, TournamentEventPage, TournamentInvitation } from '../tournament.dto.js';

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

/** A page of a tournament's log, less the other entrants' decks. */
export class ListTournamentEvents extends Query<TournamentEventPage | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly caller: Caller,
    readonly page: EventsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListTournamentEvents)
export class ListTournamentEventsHandler implements IQueryHandler<ListTournamentEvents> {
  constructor(private readonly log: TournamentLog) {}

  async execute(query: ListTournamentEvents): Promise<TournamentEventPage | Refusal> {
    const { tournamentId, caller, page } = query;
    const { after = 0, limit = 200 } = page;
    const found = readable(await this.log.find(tournamentId), caller);
    if (isRefusal(found)) return found;
    // Access was granted at this version, and the start of a private tournament can end it.
    const last = Math.min(after + limit, found.version);
    const events = await this.log.events(tournamentId, after, last);
    return {
      items: events.map((event) => viewEvent(event, caller.type === 'player' ? caller.id : null)),
      next: last < found.version ? last : null,
    };
  }
}
