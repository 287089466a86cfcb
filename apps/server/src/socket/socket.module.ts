import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { FeedModule } from '../feed/feed.module.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { StreamsModule } from '../streams/streams.module.js';
import { Moves } from './moves.js';
import { OwnMatches } from './own-matches.js';
import { SessionServices } from './session-services.js';
import { Sessions } from './sessions.js';
import { SocketRoute } from './socket-route.js';
import { StepStreams } from './step-streams.js';

@Module({
  imports: [CallersModule, LiveModule, MatchesModule, FeedModule, StreamsModule],
  providers: [
    SocketRoute,
    Sessions,
    SessionServices,
    Moves,
    StepStreams,
    OwnMatches,
    ProblemFilter,
  ],
})
export class SocketModule {}
