import { setTimeout as sleep } from 'node:timers/promises';
import type { OnApplicationBootstrap, OnApplicationShutdown } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, Listener, type Statement } from '#database';
import { StepCommitted } from '../matches/match-events.js';
import { Background } from '../platform/background.js';
import { Watchers } from './watchers.js';

const CHANNEL = 'gemfall_matches';
const NOTIFY: Statement = { name: 'notify', text: `SELECT pg_notify('${CHANNEL}', $1)` };
/** Keeps a payload under PostgreSQL's limit of 8,000 bytes. */
const MOST_PER_NOTIFICATION = 150;
const GATHER_MS = 15;

/**
 * Tells the other servers' watchers which matches have moved. A NOTIFY inside each append would
 * make all commits queue for one lock, so these go out after the commit, many at a time. They are
 * only hints: what is lost, `WatchPoll` finds.
 */
@EventsHandler(StepCommitted)
export class Relay
  implements IEventHandler<StepCommitted>, OnApplicationBootstrap, OnApplicationShutdown
{
  private readonly listener: Listener;
  private readonly unsent = new Map<string, number>();
  private sending = false;

  constructor(
    private readonly database: Database,
    private readonly background: Background,
    watchers: Watchers,
  ) {
    this.listener = new Listener(database.url, CHANNEL, (payload) => {
      for (const hint of payload.split(' ')) {
        const [id = '', version] = hint.split(':');
        watchers.notify(id, Number(version));
      }
    });
  }

  onApplicationBootstrap(): void {
    if (!this.database.embedded)
      this.background.repeat('listen', 1000, () => this.listener.keepUp());
  }

  onApplicationShutdown(): void {
    this.listener.close();
  }

  handle({ step: { match } }: StepCommitted): void {
    if (this.database.embedded) return;
    this.unsent.set(match.id, Math.max(match.version, this.unsent.get(match.id) ?? 0));
    if (!this.sending) void this.background.run('notify', () => this.send());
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
