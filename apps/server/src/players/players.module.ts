import { Module } from '@nestjs/common';
import { PlayerLocks } from './player-locks.js';
import { PlayerNames } from './player-names.js';
import {
  RegisterPlayerHandler,
  RenamePlayerHandler,
  ReplaceTokenHandler,
} from './player.commands.js';
import { PlayersController } from './players.controller.js';
import { ReadPlayerHandler } from './read-player.query.js';

@Module({
  controllers: [PlayersController],
  providers: [
    PlayerNames,
    PlayerLocks,
    RegisterPlayerHandler,
    RenamePlayerHandler,
    ReplaceTokenHandler,
    ReadPlayerHandler,
  ],
  exports: [PlayerNames, PlayerLocks],
})
export class PlayersModule {}
