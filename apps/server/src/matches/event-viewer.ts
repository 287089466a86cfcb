import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { callGame } from '#event-store';
import {
  type EventView,
  type Fact,
  GameFault,
  GameTimeout,
  isLifeCycleEvent,
  type LoggedEvent,
  Rulebook,
  type Setup,
  type Viewer,
  viewEvent,
} from '#match';
import { FaultLog } from '../platform/failures.js';

/** Only its rules know what is secret in a running match's own events, so without them all is. */
const WITHOUT_RULES = { redact: () => ({}) };
/** For a move that its game fails to show. Everyone sees who has moved. */
const ONLY_THE_MOVER = { redact: ({ data }: Fact) => ('seat' in data ? { seat: data.seat } : {}) };

/** Shows events as a viewer may see them. It never fails, so that one match blocks no reader. */
@Injectable()
export class EventViewer {
  /** Matches in which showing a move has just run out of time, as each of the others might. */
  private readonly stalling = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

  constructor(
    private readonly rulebook: Rulebook,
    private readonly faults: FaultLog,
  ) {}

  async viewAll(
    setup: Setup,
    events: readonly LoggedEvent[],
    viewer: Viewer,
  ): Promise<EventView[]> {
    const views: EventView[] = [];
    for (const event of events) views.push(await this.view(setup, event, viewer));
    return views;
  }

  async view(setup: Setup, event: LoggedEvent, viewer: Viewer): Promise<EventView> {
    const needsRules = !viewer.seesAll && !isLifeCycleEvent(event);
    const game = needsRules ? this.rulebook.find(setup) : undefined;
    if (needsRules && this.stalling.has(event.matchId))
      return viewEvent(ONLY_THE_MOVER, event, viewer);
    try {
      return await callGame({ game, matchId: event.matchId }, () =>
        viewEvent(game ?? WITHOUT_RULES, event, viewer),
      );
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      this.faults.note(error, { task: 'view an event' });
      if (error instanceof GameTimeout) this.stalling.set(event.matchId, true);
      return viewEvent(ONLY_THE_MOVER, event, viewer);
    }
  }
}
