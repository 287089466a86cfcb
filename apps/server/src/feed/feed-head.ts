import { setTimeout as sleep } from 'node:timers/promises';
import type { OnApplicationBootstrap } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Sequencer } from '#event-store';
import { STEP_ENDINGS } from '../bus/match-events.js';
import { StepsRelayed } from '../bus/steps-relayed.js';
import { Background } from '../platform/background.js';
import { Chore } from './chore.js';

/** A busy server numbers this long's steps in one statement. */
const GATHER_MS = 60;
/** Finds the steps of a server that died before it told anyone. */
const POLL_MS = 1000;
const MOST_BATCHES_AWAITED = 10;

/** Runs the sequencer whenever a step commits on any server, and tells those who follow the feed. */
@EventsHandler(...STEP_ENDINGS, StepsRelayed)
export class FeedHead implements IEventHandler, OnApplicationBootstrap {
  private readonly followers = new Set<(head: number) => void>();
  private readonly sequencer: Sequencer;
  private readonly sequencing: Chore;

  constructor(
    database: Database,
    private readonly background: Background,
  ) {
    this.sequencer = new Sequencer(database);
    this.sequencing = new Chore(background, 'sequence', GATHER_MS, () => this.sequence());
  }

  onApplicationBootstrap(): void {
    this.background.repeat('sequence', POLL_MS, () => {
      this.handle();
      return Promise.resolve();
    });
  }

  handle(): void {
    this.sequencing.ask();
  }

  /** Tells `follower` how far the feed has got, as it moves and once a second. */
  follow(follower: (head: number) => void): void {
    this.followers.add(follower);
  }

  /** Waits until the steps that have been committed are in the feed, unless there is a long backlog. */
  async settle(): Promise<void> {
    for (let batch = 1; batch < MOST_BATCHES_AWAITED && (await this.sequence()); batch++)
      await sleep(GATHER_MS);
  }

  /** True if steps may still be waiting. */
  private async sequence(): Promise<boolean> {
    const { head, more } = await this.sequencer.sequence();
    if (head !== null) for (const follower of this.followers) follower(head);
    return more;
  }
}
