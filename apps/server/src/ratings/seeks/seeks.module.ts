import { Module } from '@nestjs/common';
import { MatchesModule } from '../../matches/matches.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { ReadSeekHandler, WithdrawSeekHandler } from './own-seek.js';
import { PairSeeksHandler } from './pair-seeks.command.js';
import { PostSeekHandler } from './post-seek.command.js';
import { SeekPairing } from './seek-pairing.js';
import { SeekRows } from './seek-rows.js';
import { SeeksController } from './seeks.controller.js';

@Module({
  imports: [MatchesModule, PlayersModule],
  controllers: [SeeksController],
  providers: [
    SeekRows,
    SeekPairing,
    PairSeeksHandler,
    PostSeekHandler,
    ReadSeekHandler,
    WithdrawSeekHandler,
  ],
})
export class SeeksModule {}
