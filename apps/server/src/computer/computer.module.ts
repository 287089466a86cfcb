import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { ComputerSaga } from './computer.saga.js';
import { PlayComputerTurnHandler } from './play-computer-turn.command.js';
import { Thinker } from './thinker.js';

@Module({ imports: [MatchesModule], providers: [ComputerSaga, Thinker, PlayComputerTurnHandler] })
export class ComputerModule {}
