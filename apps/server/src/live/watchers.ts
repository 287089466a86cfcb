import type { Writable } from 'node:stream';
import { Inject } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import type { Step } from '#match';
import type { Caller } from '../callers/caller.js';
import { Problem } from '../http/problem.js';
import { STEP_ENDINGS } from '../bus/match-events.js';
import { PlayerNews } from '../bus/player-news.js';
import { TournamentChanged } from '../bus/tournament-changed.js';
import { Background } from '../platform/background.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { type News, topicsToWake } from './topics-to-wake.js';
import { Watch } from './watch.js';

const MOST_WATCHES_PER_CALLER = 100;
const MOST_WATCHES = 20_000;
const MOST_CARRIED_PER_CALLER = 10_000;
const MOST_CARRIED = 100_000;

/** Observer pattern: the subject that waiting requests and streams subscribe to. */
@EventsHandler(...STEP_ENDINGS, PlayerNews, TournamentChanged)
export class Watchers implements IEventHandler<News> {
  private readonly byMatch = new Groups();
  private readonly byTopic = new Groups();
  private readonly byCaller = new Groups();
  private readonly carried = new Set<Watch>();
  private readonly carriedByCaller = new Groups();

  /** Streams, waits and sockets. */
  count = 0;

  constructor(
    private readonly log: MatchLog,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    background.stopping.addEventListener('abort', () => {
      for (const watch of this.all()) watch.end();
    });
  }

  /** Gives the caller a watch that lasts as long as a response, or a socket. */
  open(caller: Caller, response: Writable): Watch {
    if (this.count >= MOST_WATCHES)
      throw new Problem(
        'unavailable',
        'This server can hold no more streams, waits and sockets. Try again shortly.',
      );
    if (
      this.settings.GEMFALL_RATE_LIMIT > 0 &&
      (this.byCaller.get(caller.id)?.size ?? 0) >= MOST_WATCHES_PER_CALLER
    ) {
      throw new Problem(
        'rate-limited',
        `You have ${MOST_WATCHES_PER_CALLER} streams, waits and sockets open on this server. Close one first.`,
      );
    }
    const watch = new Watch(caller, this);
    this.count++;
    this.byCaller.add(caller.id, watch);
    if (response.destroyed) this.close(watch);
    else response.once('close', () => this.close(watch));
    if (this.background.stopping.aborted) watch.end();
    return watch;
  }

  /** One of the many watches that a socket carries. It lasts until it is released. */
  carry(caller: Caller): Watch {
    if (this.carried.size >= MOST_CARRIED)
      throw new Problem('unavailable', 'This server can watch no more matches. Try again shortly.');
    if (
      this.settings.GEMFALL_RATE_LIMIT > 0 &&
      (this.carriedByCaller.get(caller.id)?.size ?? 0) >= MOST_CARRIED_PER_CALLER
    ) {
      throw new Problem(
        'rate-limited',
        `Your sockets have ${MOST_CARRIED_PER_CALLER} watches on this server. Unwatch a match or close a socket first.`,
      );
    }
    const watch = new Watch(caller, this);
    this.carried.add(watch);
    this.carriedByCaller.add(caller.id, watch);
    if (this.background.stopping.aborted) watch.end();
    return watch;
  }

  get carriedCount(): number {
    return this.carried.size;
  }

  release(watch: Watch): void {
    watch.end();
    if (watch.matchId !== null) this.byMatch.remove(watch.matchId, watch);
    if (watch.topic !== null) this.byTopic.remove(watch.topic, watch);
    if (this.carried.delete(watch)) this.carriedByCaller.remove(watch.caller.id, watch);
  }

  all(): Watch[] {
    return [...this.byCaller.values(), this.carried].flatMap((group) => [...group]);
  }

  attach(watch: Watch): void {
    if (watch.matchId !== null) this.byMatch.add(watch.matchId, watch);
    if (watch.topic !== null) this.byTopic.add(watch.topic, watch);
  }

  private close(watch: Watch): void {
    this.release(watch);
    this.count--;
    this.byCaller.remove(watch.caller.id, watch);
  }

  handle(news: News): void {
    for (const topic of topicsToWake(news)) this.wake(topic);
    if (!('event' in news)) return;
    const { matchId, version } = news.event;
    this.notify(matchId, version, this.log.recall(matchId));
  }

  wake(topic: string): void {
    for (const watch of this.byTopic.get(topic) ?? []) watch.notify(watch.latestVersion + 1);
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
