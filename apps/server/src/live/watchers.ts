import type { ServerResponse } from 'node:http';
import { Inject } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Step } from '#match';
import type { Caller } from '../callers/caller.js';
import { Problem } from '../http/problem.js';
import { StepCommitted } from '../matches/match-events.js';
import { Background } from '../platform/background.js';
import { SETTINGS, type Settings } from '../settings.js';
import { Watch } from './watch.js';

const MOST_WATCHES_PER_CALLER = 100;
const MOST_WATCHES = 20_000;

/** Observer pattern: the subject that waiting requests and streams subscribe to. */
@EventsHandler(StepCommitted)
export class Watchers implements IEventHandler<StepCommitted> {
  private readonly byMatch = new Groups();
  private readonly byCaller = new Groups();

  count = 0;

  constructor(
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    background.stopping.addEventListener('abort', () => {
      for (const watch of this.all()) watch.end();
    });
  }

  /** Gives the caller a watch that ends with the response. Whoever opens one must close it. */
  open(caller: Caller, response: ServerResponse): Watch {
    if (this.count >= MOST_WATCHES)
      throw new Problem(
        'unavailable',
        'This server can hold no more streams and waits. Try again shortly.',
      );
    if (
      this.settings.GEMFALL_RATE_LIMIT > 0 &&
      (this.byCaller.get(caller.id)?.size ?? 0) >= MOST_WATCHES_PER_CALLER
    ) {
      throw new Problem(
        'rate-limited',
        `You have ${MOST_WATCHES_PER_CALLER} streams and waits open on this server. Close one first.`,
      );
    }
    const watch = new Watch(caller, this);
    this.count++;
    this.byCaller.add(caller.id, watch);
    response.once('close', () => watch.end());
    if (response.destroyed || this.background.stopping.aborted) watch.end();
    return watch;
  }

  all(): Watch[] {
    return [...this.byCaller.values()].flatMap((group) => [...group]);
  }

  attach(watch: Watch): void {
    if (watch.matchId !== null) this.byMatch.add(watch.matchId, watch);
  }

  detach(watch: Watch): void {
    if (watch.matchId !== null) this.byMatch.remove(watch.matchId, watch);
    this.count--;
    this.byCaller.remove(watch.caller.id, watch);
  }

  handle({ step }: StepCommitted): void {
    this.notify(step.match.id, step.match.version, step);
  }

  notify(matchId: string, version: number, step?: Step): void {
    for (const watch of this.byMatch.get(matchId) ?? []) watch.notify(version, step);
  }
}

/** Sets of watches by key, which keeps no empty set. */
class Groups extends Map<string, Set<Watch>> {
  add(key: string, watch: Watch): void {
    this.set(key, (this.get(key) ?? new Set<Watch>()).add(watch));
  }

  remove(key: string, watch: Watch): void {
    const group = this.get(key);
    group?.delete(watch);
    if (group?.size === 0) this.delete(key);
  }
}
