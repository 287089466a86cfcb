import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { ExportsController } from './exports.controller.js';
import { FeedHead } from './feed-head.js';
import { Subscriptions } from './feed-projections.js';
import { PlayerFeeds } from './feed-waits.js';
import { FeedController } from './feed.controller.js';
import { ReadFeedHandler } from './read-feed.query.js';

@Module({
  imports: [CallersModule, LiveModule, MatchesModule],
  controllers: [FeedController, ExportsController],
  providers: [FeedHead, Subscriptions, PlayerFeeds, ReadFeedHandler],
  exports: [FeedHead, Subscriptions],
})
export class FeedModule {}
