import { Injectable } from '@nestjs/common';
import { callGame } from '#event-store';
import {
  type EventView,
  GameFault,
  isLifeCycleEvent,
  type LoggedEvent,
  Rulebook,
  type Setup,
  viewEvent,
  type Viewer,
} from '#match';
import { FaultLog } from '../platform/fault-log.js';

/** Only its rules know what is secret in a running match's own events, so without them all is. */
const WITHOUT_RULES = { redact: () => ({}) };

/** Shows events as a viewer may see them. It never fails, so that one match blocks no reader. */
@Injectable()
export class EventViewer {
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
    try {
      return await callGame({ game, matchId: event.matchId }, () =>
        viewEvent(game ?? WITHOUT_RULES, event, viewer),
      );
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      this.faults.note(error, { task: 'view an event' });
      return viewEvent({ redact: ({ data }) => moverIn(data) }, event, viewer);
    }
  }
}

/** Everyone sees who has moved. */
const moverIn = (data: object): object => ('seat' in data ? { seat: data.seat } : {});
