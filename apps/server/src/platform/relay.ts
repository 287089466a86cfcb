import type { OnApplicationShutdown } from '@nestjs/common';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, Listener, type Statement } from '#database';
import { CHANNEL, MatchLog, SNAPSHOTS_MENDED } from '#event-store';
import { Background, type Job, Topics } from '#kernel';
import { playerIn } from '#match';
import {
  PlayerNews,
  STEP_ENDINGS,
  type StepEnding,
  StepsRelayed,
  TournamentChanged,
  TurnChanged,
} from './bus-events.js';
import { DatabaseHealth } from './database-health.js';

/** What a topic's subscribers are told. A match's, a player's and a tournament's topic is its id. */
export interface Notice {
  /** A match's version, or a position in the feed. */
  readonly position?: number;
  readonly matchId?: string;
}

type News = StepEnding | PlayerNews | TournamentChanged;

const NOTIFY: Statement = { name: 'notify', text: `SELECT pg_notify('${CHANNEL}', $1)` };
/** Keeps a payload under PostgreSQL's limit of 8,000 bytes. */
const MOST_PER_NOTIFICATION = 150;
/** No match is ever at this version, so a hint with it names a player or a tournament. */
const NO_VERSION = 0;
/** Tells every server that the database has failed this one's players, so that all give the grace. */
const FAILURE = 'database-failure';
const HEARTBEAT_MS = 1000;

/**
 * Turns the bus's events into notices on the topics of this server, and of every other. A NOTIFY
 * inside each append would make all commits queue for one lock, so those go out after the commit,
 * many at a time. They are only hints: `CatchUpPoll` finds what is lost.
 */
@EventsHandler(...STEP_ENDINGS, PlayerNews, TournamentChanged)
export class Relay implements IEventHandler<News>, OnApplicationShutdown {
  private readonly listener: Listener;
  private readonly sending: Job;
  private readonly unsent = new Map<string, number>();
  private lastFailureTold = -Infinity;
  private lastHeartbeatAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly topics: Topics<Notice>,
    private readonly events: EventBus,
    private readonly health: DatabaseHealth,
    private readonly background: Background,
  ) {
    this.listener = new Listener(database.url, CHANNEL, (payload) => this.receive(payload));
    this.sending = background.job({ task: 'notify', gatherMs: 15 }, () => this.send());
    if (!database.embedded)
      background.job({ task: 'listen', everyMs: 250 }, () => this.keepInTouch());
  }

  handle(news: News): void {
    for (const topic of othersConcernedBy(news)) {
      this.topics.publish(topic, {});
      this.passOn(topic, NO_VERSION);
    }
    if (!('event' in news)) return;
    const { matchId, version } = news.event;
    this.topics.publish(matchId, { position: version });
    this.passOn(matchId, version);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.background.stop();
    this.listener.close();
  }

  private passOn(topic: string, version: number): void {
    if (this.database.embedded) return;
    this.unsent.set(topic, Math.max(version, this.unsent.get(topic) ?? 0));
    void this.sending.wake();
  }

  private async send(): Promise<void> {
    const hints = [...this.unsent].map(([topic, version]) => `${topic}:${version}`);
    this.unsent.clear();
    while (hints.length > 0)
      await this.database.run(NOTIFY, [hints.splice(0, MOST_PER_NOTIFICATION).join(' ')]);
  }

  private receive(payload: string): void {
    if (payload === FAILURE) {
      this.health.lastHeardOfAt = Date.now();
      return;
    }
    if (payload === SNAPSHOTS_MENDED) {
      this.log.forget();
      return;
    }
    const matchIds: string[] = [];
    for (const [topic = '', version] of payload.split(' ').map((hint) => hint.split(':'))) {
      const position = Number(version);
      this.topics.publish(topic, position === NO_VERSION ? {} : { position });
      if (position !== NO_VERSION) matchIds.push(topic);
    }
    if (matchIds.length > 0) this.events.publish(new StepsRelayed(matchIds));
  }

  private async keepInTouch(): Promise<void> {
    const { lastFailedAt } = this.health;
    if (lastFailedAt > this.lastFailureTold) {
      await this.listener.notify(FAILURE);
      this.lastFailureTold = lastFailedAt;
    } else if (performance.now() - this.lastHeartbeatAt >= HEARTBEAT_MS) {
      this.lastHeartbeatAt = performance.now();
      await this.listener.keepUp();
    }
  }
}

/** Besides its match, a step wakes those whom it has given a turn and, if it starts play, every player. */
function othersConcernedBy(news: News): string[] {
  if (news instanceof TournamentChanged) return [news.tournamentId];
  if (news instanceof PlayerNews) return [news.playerId];
  if (!(news instanceof TurnChanged)) return [];
  const {
    company: { seats },
    event,
  } = news;
  const woken = event.step === 1 ? seats : event.data.toMove.map((seat) => seats[seat]);
  return woken.flatMap((occupant) => playerIn(occupant) ?? []);
}
