import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { FeedReader, PROJECTIONS } from '#event-store';
import { Background, type Projection, type Reactor, Subscription } from '#kernel';
import type { LoggedEvent } from '#match';
import { FeedHead } from './feed-head.js';

/** Keeps projections and reactors up with the feed for as long as the server runs. */
@Injectable()
export class Subscriptions {
  constructor(
    private readonly database: Database,
    private readonly feed: FeedReader,
    private readonly head: FeedHead,
    private readonly background: Background,
  ) {
    for (const projection of PROJECTIONS) this.add(projection);
  }

  /** A batch that fails is tried again when the head is next told, which is within a second. */
  add(follower: Projection<LoggedEvent> | Reactor<LoggedEvent>): void {
    const subscription = new Subscription(this.database, this.feed, follower);
    const job = this.background.job({ task: follower.name, gatherMs: 200 }, async () => {
      if (!(await subscription.catchUp(this.background.stopping))) void job.wake();
    });
    this.head.follow(() => void job.wake());
  }
}
