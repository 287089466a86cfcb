import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { ExportsController } from './exports.controller.js';
import { FeedHead, PlayerFeeds } from './feed-head.js';
import { FeedController } from './feed.controller.js';
import { ReadFeedHandler } from './read-feed.query.js';
import { Subscriptions } from './subscriptions.js';

@Module({
  imports: [MatchesModule],
  controllers: [FeedController, ExportsController],
  providers: [FeedHead, Subscriptions, PlayerFeeds, ReadFeedHandler],
  exports: [FeedHead, Subscriptions],
})
export class FeedModule {}
