import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { EventStreams } from './event-streams.js';
import { LogFollower } from './log-follower.js';
import { StreamController } from './stream.controller.js';

@Module({
  imports: [CallersModule, LiveModule, MatchesModule],
  controllers: [StreamController],
  providers: [EventStreams, LogFollower],
  exports: [LogFollower],
})
export class StreamsModule {}
