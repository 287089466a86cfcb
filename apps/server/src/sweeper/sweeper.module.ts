import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { Pruner } from './pruner.js';
import { RunOutClockHandler } from './run-out-clock.command.js';
import { Sweeper } from './sweeper.js';

@Module({ imports: [MatchesModule], providers: [Sweeper, Pruner, RunOutClockHandler] })
export class SweeperModule {}
