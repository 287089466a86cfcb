import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches.module.js';
import { ComputerSaga, FailedMoves } from './computer.saga.js';
import { PlayComputerTurnHandler } from './play-computer-turn.command.js';
import { SearchPool } from './search-pool.js';
import { UnstickMatchHandler } from './unstick-match.command.js';

@Module({
  imports: [MatchesModule],
  providers: [ComputerSaga, SearchPool, PlayComputerTurnHandler, FailedMoves, UnstickMatchHandler],
})
export class ComputerModule {}
