import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ChangePlayerHandler } from './change-player.command.js';
import { ErasePlayerHandler } from './erasure/erase-player.command.js';
import { DueErasures, FinishErasureHandler } from './erasure/finish-erasure.command.js';
import { HideMatchHandler } from './hide-match.command.js';
import { ListPlayersHandler } from './list-players.query.js';
import { ModerationController } from './moderation.controller.js';

@Module({
  imports: [PlayersModule, MatchesModule],
  controllers: [ModerationController],
  providers: [
    ListPlayersHandler,
    ChangePlayerHandler,
    HideMatchHandler,
    ErasePlayerHandler,
    DueErasures,
    FinishErasureHandler,
  ],
})
export class ModerationModule {}
