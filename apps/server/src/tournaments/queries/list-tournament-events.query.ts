import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { TournamentLog } from '#event-store';
import { isRefusal, type Refusal } from '#match';
import { viewEvent } from '#tournament';
import type { Caller } from '../../callers/caller.js';
import type { EventsQuery } from '../../matches/dto/queries.dto.js';
import { readable } from '../access.js';
import type { TournamentEventPage } from '../dto/tournament-event.dto.js';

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
