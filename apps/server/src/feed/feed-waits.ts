import type { ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { FeedReader } from '#event-store';
import type { Caller } from '../callers/caller.js';
import type { Watch } from '../live/watch.js';
import { Watchers } from '../live/watchers.js';
import { Background } from '../platform/background.js';
import { Chore } from './chore.js';
import { FeedHead } from './feed-head.js';

/** After a longer leap it is cheaper to let every reader look for itself. */
const MOST_STEPS_SIFTED = 10_000;

/** Wakes the requests that wait on the feed: a player's only for a step of their own matches. */
@Injectable()
export class FeedWaits {
  private readonly waiting = new Set<Watch>();
  private head = 0;
  private told = 0;

  constructor(
    private readonly feed: FeedReader,
    private readonly watchers: Watchers,
    background: Background,
    head: FeedHead,
  ) {
    const waking = new Chore(background, 'wake', 0, () => this.wake().then(() => false));
    head.follow((position) => {
      this.head = position;
      if (position !== this.told) waking.ask();
    });
  }

  /** A watch whose version is a position in the feed. Call this first and read second. */
  open(caller: Caller, response: ServerResponse): Watch {
    const watch = this.watchers.open(caller, response);
    if (watch.ended) return watch;
    this.waiting.add(watch);
    response.once('close', () => this.waiting.delete(watch));
    return watch;
  }

  private async wake(): Promise<void> {
    const { told, head } = this;
    const sift =
      head - told <= MOST_STEPS_SIFTED &&
      [...this.waiting].some(({ caller }) => caller.type === 'player');
    const players = sift ? await this.feed.playersBetween(told, head) : null;
    for (const watch of this.waiting) {
      if (watch.caller.type !== 'player' || (players?.has(watch.caller.id) ?? true))
        watch.notify(head);
    }
    this.told = head;
  }
}
