import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { LiveModule } from '../live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { ChangePlayerHandler } from './change-player.command.js';
import { ErasePlayerHandler } from './erasure/erase-player.command.js';
import { Eraser } from './erasure/eraser.js';
import { OpenMatches } from './erasure/open-matches.js';
import { HideMatchHandler } from './hide-match.command.js';
import { ListPlayersHandler } from './list-players.query.js';
import { ModerationController } from './moderation.controller.js';

@Module({
  imports: [CallersModule, PlayersModule, LiveModule, MatchesModule, TournamentsModule],
  controllers: [ModerationController],
  providers: [
    ListPlayersHandler,
    ChangePlayerHandler,
    HideMatchHandler,
    ErasePlayerHandler,
    Eraser,
    OpenMatches,
  ],
})
export class ModerationModule {}
