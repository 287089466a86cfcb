import { Module } from '@nestjs/common';
import { FeedModule } from '../feed/feed.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Moves, SessionServices } from './message-handler.js';
import { OwnMatches } from './own-matches.js';
import { Sessions, SocketRoute } from './socket-route.js';
import { StepStreams } from './step-streams.js';

@Module({
  imports: [MatchesModule, FeedModule],
  providers: [SocketRoute, Sessions, SessionServices, Moves, StepStreams, OwnMatches],
})
export class SocketModule {}
