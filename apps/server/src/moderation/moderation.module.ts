import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { DueErasures, ErasePlayerHandler, FinishErasureHandler } from './erasure.commands.js';
import { ListPlayersHandler } from './list-players.query.js';
import { ChangePlayerHandler, HideMatchHandler } from './moderation.commands.js';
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
