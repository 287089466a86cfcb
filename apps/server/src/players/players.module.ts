import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { PlayerLocks } from './player-locks.js';
import { PlayerNames } from './player-names.js';
import { PlayersController } from './players.controller.js';
import { ReadPlayerHandler } from './read-player.query.js';
import { RegisterPlayerHandler } from './register-player.command.js';
import { RenamePlayerHandler } from './rename-player.command.js';
import { ReplaceTokenHandler } from './replace-token.command.js';

@Module({
  imports: [CallersModule],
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
