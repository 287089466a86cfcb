import { setTimeout as sleep } from 'node:timers/promises';
import type { OnApplicationBootstrap, OnApplicationShutdown } from '@nestjs/common';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, Listener, type Statement } from '#database';
import { STEP_ENDINGS } from '../bus/match-events.js';
import { StepsRelayed } from '../bus/steps-relayed.js';
import { PlayerNews } from '../bus/player-news.js';
import { TournamentChanged } from '../bus/tournament-changed.js';
import { Background } from '../platform/background.js';
import { DatabaseHealth } from '../platform/database-health.js';
import { type News, topicsToWake } from './topics-to-wake.js';
import { Watchers } from './watchers.js';

const CHANNEL = 'gemfall_matches';
const NOTIFY: Statement = { name: 'notify', text: `SELECT pg_notify('${CHANNEL}', $1)` };
/** Keeps a payload under PostgreSQL's limit of 8,000 bytes. */
const MOST_PER_NOTIFICATION = 150;
const GATHER_MS = 15;
/** No match is ever at this version, so a hint with it names a player or a tournament. */
const OF_A_TOPIC = 0;
/** Tells every server that the database has failed this one's players, so that all give the grace. */
const FAILURE = `database-failure:${OF_A_TOPIC}`;
const FAILURE_CHECK_MS = 250;
const HEARTBEAT_MS = 1000;

/**
 * Tells the other servers' watchers which matches have moved. A NOTIFY inside each append would
 * make all commits queue for one lock, so these go out after the commit, many at a time. They are
 * only hints: what is lost, `WatchPoll` finds.
 */
@EventsHandler(...STEP_ENDINGS, PlayerNews, TournamentChanged)
export class Relay implements IEventHandler<News>, OnApplicationBootstrap, OnApplicationShutdown {
  private readonly listener: Listener;
  private readonly unsent = new Map<string, number>();
  private sending = false;
  private lastFailureTold = -Infinity;
  private lastHeartbeatAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly background: Background,
    private readonly health: DatabaseHealth,
    watchers: Watchers,
    events: EventBus,
  ) {
    this.listener = new Listener(database.url, CHANNEL, (payload) => {
      if (payload === FAILURE) health.lastHeardOfAt = Date.now();
      const matchIds: string[] = [];
      for (const [id = '', version] of payload.split(' ').map((hint) => hint.split(':'))) {
        if (Number(version) === OF_A_TOPIC) watchers.wake(id);
        else {
          watchers.notify(id, Number(version));
          matchIds.push(id);
        }
      }
      if (matchIds.length > 0) events.publish(new StepsRelayed(matchIds));
    });
  }

  onApplicationBootstrap(): void {
    if (!this.database.embedded)
      this.background.repeat('listen', FAILURE_CHECK_MS, () => this.keepInTouch());
  }

  onApplicationShutdown(): void {
    this.listener.close();
  }

  handle(news: News): void {
    if (this.database.embedded) return;
    if ('event' in news) {
      const { matchId, version } = news.event;
      this.unsent.set(matchId, Math.max(version, this.unsent.get(matchId) ?? 0));
    }
    for (const topic of topicsToWake(news)) this.unsent.set(topic, OF_A_TOPIC);
    if (!this.sending) void this.background.run('notify', () => this.send());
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

  /** The first hint goes at once. Those that come meanwhile gather for the next notification. */
  private async send(): Promise<void> {
    this.sending = true;
    try {
      while (this.unsent.size > 0) {
        const hints = [...this.unsent].map(([id, version]) => `${id}:${version}`);
        this.unsent.clear();
        while (hints.length > 0) {
          await this.database.run(NOTIFY, [hints.splice(0, MOST_PER_NOTIFICATION).join(' ')]);
        }
        await sleep(GATHER_MS);
      }
    } finally {
      this.sending = false;
    }
  }
}
