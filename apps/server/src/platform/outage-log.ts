import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type Log, LOG } from './log.js';

/** Longer than a failing task takes to try again, so that a partial outage is not called over. */
const QUIET_MS = 5000;
const REMINDER_MS = 60_000;

/** Where a failure was met: a request, or background work. */
export type Origin = { readonly requestId: string } | { readonly task: string };

interface Outage {
  readonly since: number;
  lastFailedAt: number;
  lastLoggedAt: number;
  refusedRequests: number;
  readonly tasks: Set<string>;
}

/** Tells of trouble that every request and task meets in a few lines, however many meet it. */
@Injectable()
export class OutageLog {
  private outage: Outage | undefined;
  private readonly reasonsLoggedAt = new LRUCache<string, number>({ max: 1000 });

  constructor(@Inject(LOG) private readonly log: Log) {}

  /** Logs the first failure with its cause, and then a summary each minute. */
  noteDatabaseAway(err: unknown, origin: Origin): void {
    const now = performance.now();
    if (!this.outage) this.log.warn({ ...origin, err }, 'The database is away');
    const outage = (this.outage ??= outageFrom(now));
    outage.lastFailedAt = now;
    if ('task' in origin) outage.tasks.add(origin.task);
    else outage.refusedRequests++;

    if (now - outage.lastLoggedAt < REMINDER_MS) return;
    outage.lastLoggedAt = now;
    this.log.warn({ ...summaryOf(outage), err }, 'The database is still away');
  }

  /** Call this when a write has worked. It ends an outage, once nothing is failing. */
  noteDatabaseUp(): void {
    if (!this.outage || performance.now() - this.outage.lastFailedAt < QUIET_MS) return;
    this.log.info(summaryOf(this.outage), 'The database is back');
    this.outage = undefined;
  }

  /** Logs any other reason for a 503, such as rules that are not loaded, at most once a minute. */
  noteUnavailable(reason: string, origin: Origin): void {
    const now = performance.now();
    if (now - (this.reasonsLoggedAt.get(reason) ?? -Infinity) < REMINDER_MS) return;
    this.reasonsLoggedAt.set(reason, now);
    this.log.warn(origin, reason);
  }
}

function outageFrom(now: number): Outage {
  return { since: now, lastFailedAt: now, lastLoggedAt: now, refusedRequests: 0, tasks: new Set() };
}

function summaryOf({ since, lastFailedAt, refusedRequests, tasks }: Outage): object {
  return { seconds: Math.round((lastFailedAt - since) / 1000), refusedRequests, tasks: [...tasks] };
}
