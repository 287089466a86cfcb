import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { isRefusal, type Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { readable, viewerFor } from '../access.js';
import type { EventPage } from '../dto/event.dto.js';
import type { EventsQuery } from '../dto/queries.dto.js';
import { EventViewer } from '../event-viewer.js';

/** A page of a match's log, less what is hidden from the caller. */
export class ListEvents extends Query<EventPage | Refusal> {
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
  constructor(
    private readonly log: MatchLog,
    private readonly viewer: EventViewer,
  ) {}

  async execute({ matchId, caller, page }: ListEvents): Promise<EventPage | Refusal> {
    const { after = 0, limit = 200 } = page;
    const match = readable(await this.log.findWithoutBoard(matchId), caller);
    if (isRefusal(match)) return match;
    // Access was granted at this version. A later event may be one that the caller must not see.
    const last = Math.min(after + limit, match.version);
    const events = await this.log.events(matchId, after, last);
    return {
      items: await this.viewer.viewAll(match.setup, events, viewerFor(match, caller)),
      next: last < match.version ? last : null,
    };
  }
}
