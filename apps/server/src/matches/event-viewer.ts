import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { callGame } from '#event-store';
import {
  described,
  type EventView,
  type Fact,
  type Game,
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
    if (isLifeCycleEvent(event)) return viewEvent(WITHOUT_RULES, event, viewer);
    const game = this.rulebook.find(setup);
    // Only the code of a game from a file can fail, be slow, or put a move into words.
    if (game?.file === undefined) return viewEvent(game ?? WITHOUT_RULES, event, viewer);
    const shown = viewer.seesAll
      ? event
      : ((await this.ask(game, event, () => viewEvent(game, event, viewer))) ??
        viewEvent(ONLY_THE_MOVER, event, viewer));
    if (!game.describeMove) return shown;
    return (await this.ask(game, event, () => described(game, shown))) ?? shown;
  }

  /** Null if the game's code fails, or is likely to stall. */
  private async ask(
    game: Game,
    { matchId }: LoggedEvent,
    question: () => EventView,
  ): Promise<EventView | null> {
    if (this.stalling.has(matchId)) return null;
    try {
      return await callGame({ game, matchId }, question);
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      this.faults.note(error, { task: 'view an event' });
      if (error instanceof GameTimeout) this.stalling.set(matchId, true);
      return null;
    }
  }
}
