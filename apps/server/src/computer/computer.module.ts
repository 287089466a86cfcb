import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { ComputerSaga } from './computer.saga.js';
import { FailedMoves } from './failed-moves.js';
import { PlayComputerTurnHandler } from './play-computer-turn.command.js';
import { Thinker } from './thinker.js';
import { UnstickMatchHandler } from './unstick-match.command.js';

@Module({
  imports: [MatchesModule],
  providers: [ComputerSaga, Thinker, PlayComputerTurnHandler, FailedMoves, UnstickMatchHandler],
})
export class ComputerModule {}
