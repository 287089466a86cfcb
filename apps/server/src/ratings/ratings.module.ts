import { Module } from '@nestjs/common';
import { RatingsController } from './ratings.controller.js';
import { ReadLeaderboardHandler } from './read-leaderboard.query.js';
import { ReadMatchRatingsHandler } from './read-match-ratings.query.js';
import { ReadRatingHistoryHandler } from './read-rating-history.query.js';

@Module({
  controllers: [RatingsController],
  providers: [ReadLeaderboardHandler, ReadRatingHistoryHandler, ReadMatchRatingsHandler],
})
export class RatingsModule {}
