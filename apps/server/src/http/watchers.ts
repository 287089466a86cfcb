import type { Writable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Background, type Subscriber, Topics, type Wait, Waiter, waitUntil } from '#kernel';
import type { Notice } from '../platform/relay.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { Caller } from './caller.js';
import { Problem } from './problem.js';
import { Tokens } from './tokens.js';

const MOST_WATCHES_PER_CALLER = 100;
const MOST_WATCHES = 20_000;
const MOST_CARRIED_PER_CALLER = 10_000;
const MOST_CARRIED = 100_000;

/** A notice from another server can be lost, and only a match's is made up for by the catch-up poll. */
export const RECHECK_MS = 5000;

/** A long poll, a stream or a socket's watch: one observer of the topics that it follows. */
export class Watch extends Waiter implements Subscriber<Notice> {
  /** The match that it follows. Its position is then that match's version. */
  matchId: string | null = null;
  /** On a socket: a step may say what has changed, in place of the whole match. */
  patches = false;
  private readonly followed: string[] = [];

  constructor(
    readonly caller: Caller,
    private readonly topics: Topics<Notice>,
  ) {
    super();
  }

  follow(topic: string): void {
    if (this.ended) return;
    this.followed.push(topic);
    this.topics.subscribe(topic, this);
  }

  followMatch(matchId: string): void {
    this.matchId = matchId;
    this.follow(matchId);
  }

  notify({ position }: Notice): void {
    this.advance(position);
  }

  override end(): void {
    for (const topic of this.followed) this.topics.unsubscribe(topic, this);
    super.end();
  }
}

/** A request's `?wait=`. It has no watch if the request does not wait. */
export class LongPoll {
  constructor(
    readonly caller: Caller,
    readonly watch: Watch | null,
    private readonly endsAt: number,
    private readonly tokens: Tokens,
  ) {}

  /** Holds the request until it has an answer worth giving, or its time is up. */
  hold<Answer>(topics: readonly string[], wait: Wait<Answer>): Promise<Answer> {
    if (!this.watch) return wait.read();
    for (const topic of topics) this.watch.follow(topic);
    let reads = 0;
    const read = async (): Promise<Answer> => {
      // The token may have been replaced, or its player erased, while the request slept.
      if (reads++ > 0) await this.tokens.confirm(this.caller);
      return wait.read();
    };
    return waitUntil(this.watch, this.endsAt, { ...wait, read });
  }
}

/** Hands out watches, within the server's and each caller's limits, and ends them all at a shutdown. */
@Injectable()
export class Watchers {
  /** Long polls, streams and sockets. */
  readonly connections = new WatchCount();
  /** The watches that sockets carry. */
  readonly carried = new WatchCount();

  constructor(
    private readonly topics: Topics<Notice>,
    private readonly tokens: Tokens,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    background.stopping.addEventListener('abort', () => {
      for (const watch of this.all()) watch.end();
    });
  }

  /** Comes before any command, so that a caller who may not wait is refused before anything changes. */
  longPoll(caller: Caller, reply: FastifyReply, seconds = 0): LongPoll {
    const watch = seconds > 0 ? this.open(caller, reply.raw) : null;
    return new LongPoll(caller, watch, Date.now() + seconds * 1000, this.tokens);
  }

  /** Gives the caller a watch that lasts as long as a response, or a socket. */
  open(caller: Caller, response: Writable): Watch {
    if (this.connections.size >= MOST_WATCHES)
      throw new Problem(
        'unavailable',
        'This server can hold no more streams, waits and sockets. Try again shortly.',
      );
    if (this.isOver(MOST_WATCHES_PER_CALLER, this.connections, caller)) {
      throw new Problem(
        'rate-limited',
        `You have ${MOST_WATCHES_PER_CALLER} streams, waits and sockets open on this server. Close one first.`,
      );
    }
    const watch = this.add(this.connections, caller);
    if (response.destroyed) this.release(watch);
    else response.once('close', () => this.release(watch));
    return watch;
  }

  /** One of the many watches that a socket carries. It lasts until it is released. */
  carry(caller: Caller): Watch {
    if (this.carried.size >= MOST_CARRIED)
      throw new Problem('unavailable', 'This server can watch no more matches. Try again shortly.');
    if (this.isOver(MOST_CARRIED_PER_CALLER, this.carried, caller)) {
      throw new Problem(
        'rate-limited',
        `Your sockets have ${MOST_CARRIED_PER_CALLER} watches on this server. Unwatch a match or close a socket first.`,
      );
    }
    return this.add(this.carried, caller);
  }

  release(watch: Watch): void {
    watch.end();
    this.connections.remove(watch);
    this.carried.remove(watch);
  }

  all(): Watch[] {
    return [...this.connections.watches, ...this.carried.watches];
  }

  private isOver(most: number, count: WatchCount, caller: Caller): boolean {
    return this.settings.GEMFALL_RATE_LIMIT > 0 && count.of(caller) >= most;
  }

  private add(count: WatchCount, caller: Caller): Watch {
    const watch = new Watch(caller, this.topics);
    count.add(watch);
    if (this.background.stopping.aborted) watch.end();
    return watch;
  }
}

/** Some watches, counted in all and for each caller. */
class WatchCount {
  readonly watches = new Set<Watch>();
  private readonly counts = new Map<string, number>();

  get size(): number {
    return this.watches.size;
  }

  of({ id }: Caller): number {
    return this.counts.get(id) ?? 0;
  }

  add(watch: Watch): void {
    this.watches.add(watch);
    this.counts.set(watch.caller.id, this.of(watch.caller) + 1);
  }

  remove(watch: Watch): void {
    if (!this.watches.delete(watch)) return;
    const left = this.of(watch.caller) - 1;
    if (left > 0) this.counts.set(watch.caller.id, left);
    else this.counts.delete(watch.caller.id);
  }
}
