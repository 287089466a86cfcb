import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ANYONE, type Caller, TOKEN_HOLDERS, Who } from '../http/caller.js';
import { PageQuery } from '../http/paging.js';
import { Route } from '../http/route.js';
import { Watchers } from '../http/watchers.js';
import { Leaderboard, MatchRatings, MatchRatingsQuery, RatingHistory } from './rating.dto.js';
import { GameInPath, ReadLeaderboard } from './read-leaderboard.query.js';
import { ReadMatchRatings } from './read-match-ratings.query.js';
import { ReadRatingHistory } from './read-rating-history.query.js';

/** A match is pending for a fraction of a second, and any server may be the one to count it. */
const LOOK_AGAIN_MS = 100;

@Controller('v1')
@ApiTags('Ratings')
export class RatingsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly watchers: Watchers,
  ) {}

  @Get('leaderboards/:game')
  @ApiParam({ name: 'game', type: String })
  @Route({
    summary: "List a game's best players",
    callers: ANYONE,
    answer: Leaderboard,
    problems: ['not-found'],
    query: true,
  })
  readLeaderboard(@GameInPath() game: string, @Query() page: PageQuery): Promise<Leaderboard> {
    return this.queries.execute(new ReadLeaderboard(game, page));
  }

  @Get('players/:id/ratings/:game')
  @ApiParam({ name: 'game', type: String })
  @Route({
    summary: "List a player's rating over time",
    callers: TOKEN_HOLDERS,
    answer: RatingHistory,
    problems: ['not-found'],
    query: true,
  })
  readRatingHistory(
    @Param('id') id: string,
    @GameInPath() game: string,
    @Query() page: PageQuery,
    @Who() caller: Caller,
  ): Promise<RatingHistory> {
    return this.queries.execute(new ReadRatingHistory(id, game, caller, page));
  }

  @Get('matches/:id/ratings')
  @Route({
    summary: 'Read what a match that is over did to ratings',
    callers: ANYONE,
    answer: MatchRatings,
    problems: ['not-found', 'match-not-over'],
    query: true,
  })
  readMatchRatings(
    @Param('id') id: string,
    @Query() { wait }: MatchRatingsQuery,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchRatings> {
    return this.watchers.longPoll(caller, reply, wait).hold([], {
      recheckMs: LOOK_AGAIN_MS,
      read: () => this.queries.execute(new ReadMatchRatings(id, caller)),
      until: ({ status }) => status !== 'pending',
    });
  }
}
