import { Injectable } from '@nestjs/common';
import { FeedReader } from '#event-store';
import { Background, Topics } from '#kernel';
import type { Operator, Player } from '../callers/caller.js';
import type { Notice } from '../live/relay.js';
import { FEED_HEAD, FeedHead } from './feed-head.js';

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
