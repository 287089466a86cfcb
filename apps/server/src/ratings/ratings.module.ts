import { Module, type OnApplicationBootstrap } from '@nestjs/common';
import { RATINGS } from '#event-store';
import { FeedProjections } from '../feed/feed-projections.js';
import { FeedModule } from '../feed/feed.module.js';
import { LiveModule } from '../live/live.module.js';
import { RatingsController } from './ratings.controller.js';
import { ReadLeaderboardHandler } from './read-leaderboard.query.js';
import { ReadMatchRatingsHandler } from './read-match-ratings.query.js';
import { ReadRatingHistoryHandler } from './read-rating-history.query.js';

@Module({
  imports: [FeedModule, LiveModule],
  controllers: [RatingsController],
  providers: [ReadLeaderboardHandler, ReadRatingHistoryHandler, ReadMatchRatingsHandler],
})
export class RatingsModule implements OnApplicationBootstrap {
  constructor(private readonly projections: FeedProjections) {}

  onApplicationBootstrap(): void {
    this.projections.run(RATINGS);
  }
}
