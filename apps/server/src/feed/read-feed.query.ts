import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { FeedReader, MatchLog, type Place, type Selection } from '#event-store';
import { type EventView, isRefusal, type LoggedEvent, refusal, type Refusal } from '#match';
import type { Operator, Player } from '../http/caller.js';
import { mayRead, viewerFor } from '../matches/access.js';
import { EventViewer } from '../matches/event-viewer.js';

const OTHER_HISTORY = refusal(
  'version-conflict',
  'This feed has no such place: `after` is from another database, or from before a backup was restored. Read again from the beginning, or from `now`.',
);
const NO_PROJECTION = refusal(
  'unavailable',
  'A match in this page has lost its projection. The operator can run "gemfall rebuild".',
);

export interface Read {
  readonly items: readonly EventView[];
  readonly next: Place;
}

/** A page of the caller's feed, each event just as its match's own log would now show it. */
export class ReadFeed extends Query<Read | Refusal> {
  constructor(
    readonly caller: Player | Operator,
    readonly after: Place,
    readonly wanted: Omit<Selection, 'playerId'>,
  ) {
    super();
  }
}

@QueryHandler(ReadFeed)
export class ReadFeedHandler implements IQueryHandler<ReadFeed> {
  constructor(
    private readonly feed: FeedReader,
    private readonly log: MatchLog,
    private readonly viewer: EventViewer,
  ) {}

  async execute({ caller, after, wanted }: ReadFeed): Promise<Read | Refusal> {
    const playerId = caller.type === 'player' ? caller.id : null;
    const page = await this.feed.read(after, { ...wanted, playerId });
    if (!page) return OTHER_HISTORY;
    const items = page.events.length > 0 ? await this.view(page.events, caller) : [];
    return isRefusal(items) ? items : { items, next: page.next };
  }

  private async view(
    events: readonly LoggedEvent[],
    caller: Player | Operator,
  ): Promise<EventView[] | Refusal> {
    const ids = [...new Set(events.map(({ matchId }) => matchId))];
    const matches = await this.log.findAll(ids);
    if (matches.length < ids.length) return NO_PROJECTION;
    const readable = new Map(
      matches.filter((match) => mayRead(match, caller)).map((match) => [match.id, match]),
    );
    const views: EventView[] = [];
    for (const event of events) {
      const match = readable.get(event.matchId);
      if (match) views.push(await this.viewer.view(match.setup, event, viewerFor(match, caller)));
    }
    return views;
  }
}
