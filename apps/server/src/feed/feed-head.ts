import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { FeedReader, Sequencer } from '#event-store';
import { Background, type Job, Topics } from '#kernel';
import type { Operator, Player } from '../http/caller.js';
import { STEP_ENDINGS, StepsRelayed } from '../platform/bus-events.js';
import type { Notice } from '../platform/relay.js';

/** A busy server numbers this long's steps in one statement. */
const GATHER_MS = 60;
/** Finds the steps of a server that died before it told anyone. */
const POLL_MS = 1000;
const MOST_BATCHES_AWAITED = 10;

/** The topic on which the position of the feed's last step is told. */
export const FEED_HEAD = 'feed';

/** Runs the sequencer whenever a step commits on any server, and tells those who follow the feed. */
@EventsHandler(...STEP_ENDINGS, StepsRelayed)
export class FeedHead implements IEventHandler {
  private readonly sequencer: Sequencer;
  private readonly sequencing: Job;

  constructor(
    database: Database,
    private readonly topics: Topics<Notice>,
    background: Background,
  ) {
    this.sequencer = new Sequencer(database);
    const schedule = { task: 'sequence', everyMs: POLL_MS, gatherMs: GATHER_MS };
    this.sequencing = background.job(schedule, async () => {
      if (await this.sequence()) this.handle();
    });
  }

  handle(): void {
    void this.sequencing.wake();
  }

  /** Tells `follower` how far the feed has got, as it moves and once a second. */
  follow(follower: (head: number) => void): void {
    this.topics.subscribe(FEED_HEAD, { notify: ({ position = 0 }) => follower(position) });
  }

  /** Waits until the steps that have been committed are in the feed, unless there is a long backlog. */
  async settle(): Promise<void> {
    for (let batch = 1; batch < MOST_BATCHES_AWAITED && (await this.sequence()); batch++)
      await sleep(GATHER_MS);
  }

  /** True if steps may still be waiting. */
  private async sequence(): Promise<boolean> {
    const { head, more } = await this.sequencer.sequence();
    if (head !== null) this.topics.publish(FEED_HEAD, { position: head });
    return more;
  }
}

/** After a longer leap it is cheaper to let every reader look for itself. */
const MOST_STEPS_SIFTED = 10_000;
const EVERY_PLAYER = 'feed/players';
const topicOf = (playerId: string): string => `feed/${playerId}`;

/** What a request that waits on the feed follows. */
export function feedTopicsOf(caller: Player | Operator): string[] {
  return caller.type === 'player' ? [topicOf(caller.id), EVERY_PLAYER] : [FEED_HEAD];
}

/** Wakes a player who waits on the feed only for a step of their own matches. */
@Injectable()
export class PlayerFeeds {
  private head = 0;
  private told = 0;

  constructor(
    private readonly feed: FeedReader,
    private readonly topics: Topics<Notice>,
    background: Background,
    head: FeedHead,
  ) {
    const waking = background.job({ task: 'wake' }, () => this.wake());
    head.follow((position) => {
      this.head = position;
      if (position !== this.told) void waking.wake();
    });
  }

  private async wake(): Promise<void> {
    const { told, head, topics } = this;
    const sifts = head - told <= MOST_STEPS_SIFTED && topics.isFollowed(EVERY_PLAYER);
    const woken = sifts
      ? [...(await this.feed.playersBetween(told, head))].map(topicOf)
      : [EVERY_PLAYER];
    for (const topic of woken) topics.publish(topic, { position: head });
    this.told = head;
  }
}
