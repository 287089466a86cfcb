import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { PairSeeksHandler } from './pair-seeks.command.js';
import { Pairer } from './pairer.js';
import { PostSeekHandler } from './post-seek.command.js';
import { ReadSeekHandler } from './read-seek.query.js';
import { SeekRows } from './seek-rows.js';
import { SeeksController } from './seeks.controller.js';
import { WithdrawSeekHandler } from './withdraw-seek.command.js';

@Module({
  imports: [LiveModule, MatchesModule, PlayersModule],
  controllers: [SeeksController],
  providers: [
    SeekRows,
    Pairer,
    PairSeeksHandler,
    PostSeekHandler,
    ReadSeekHandler,
    WithdrawSeekHandler,
  ],
})
export class SeeksModule {}
