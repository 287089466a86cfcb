import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Grace } from './grace.js';
import { Pruner } from './pruner.js';
import { RunOutClockHandler } from './run-out-clock.command.js';
import { Sweeper } from './sweeper.js';

@Module({
  imports: [CallersModule, MatchesModule],
  providers: [Sweeper, Grace, Pruner, RunOutClockHandler],
})
export class SweeperModule {}
