import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { rulesOf } from '#games';
import { viewEvent } from '#match';
import type { Caller } from '../../callers/caller.js';
import { readable, viewerFor } from '../access.js';
import type { EventPage } from '../dto/event.dto.js';
import type { EventsQuery } from '../dto/queries.dto.js';

/** A page of a match's log, less what is hidden from the caller. */
export class ListEvents extends Query<EventPage> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
    readonly page: EventsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(private readonly log: MatchLog) {}

  async execute({ matchId, caller, page }: ListEvents): Promise<EventPage> {
    const { after = 0, limit = 200 } = page;
    const match = readable(await this.log.find(matchId), caller);
    // Access was granted at this version. A later event may be one that the caller must not see.
    const last = Math.min(after + limit, match.version);
    const events = await this.log.events(matchId, after, last);

    const game = rulesOf(match.setup);
    const viewer = viewerFor(match, caller);
    return {
      items: events.map((event) => viewEvent(game, event, viewer)),
      next: last < match.version ? last : null,
    };
  }
}
