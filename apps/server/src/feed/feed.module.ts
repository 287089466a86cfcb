import { Module } from '@nestjs/common';
import { Database } from '#database';
import { FeedReader } from '#event-store';
import { CallersModule } from '../callers/callers.module.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { ExportsController } from './exports.controller.js';
import { FeedHead } from './feed-head.js';
import { FeedProjections } from './feed-projections.js';
import { PlayerFeeds } from './feed-waits.js';
import { FeedController } from './feed.controller.js';
import { ReadFeedHandler } from './read-feed.query.js';

@Module({
  imports: [CallersModule, LiveModule, MatchesModule],
  controllers: [FeedController, ExportsController],
  providers: [
    {
      provide: FeedReader,
      useFactory: (database: Database) => new FeedReader(database),
      inject: [Database],
    },
    FeedHead,
    FeedProjections,
    PlayerFeeds,
    ReadFeedHandler,
  ],
  exports: [FeedHead, FeedProjections],
})
export class FeedModule {}
