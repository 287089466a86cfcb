import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { type FeedProjection, Projector } from '#event-store';
import { Background } from '#kernel';
import { FeedHead } from './feed-head.js';

const GATHER_MS = 200;

/** Keeps projections up with the feed for as long as the server runs. */
@Injectable()
export class FeedProjections {
  constructor(
    private readonly database: Database,
    private readonly head: FeedHead,
    private readonly background: Background,
  ) {}

  /** Call this once, as the server starts. A batch that fails is tried again. */
  run(projection: FeedProjection): void {
    const projector = new Projector(this.database, projection);
    const projecting = this.background.job(
      { task: projection.name, gatherMs: GATHER_MS },
      async () => {
        let outcome = await projector.advance();
        while (outcome === 'advanced' && !this.background.stopping.aborted)
          outcome = await projector.advance();
        if (outcome === 'contested') void projecting.wake();
      },
    );
    this.head.follow(() => void projecting.wake());
  }
}
