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
import { IdentityProvider } from './sign-in/identity-provider.js';
import { SignInHandler } from './sign-in/sign-in.command.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { FinishSignInHandler, ReadIdentityHandler } from './sign-in/sign-in.queries.js';
import { UnlinkHandler } from './sign-in/unlink.command.js';

@Module({
  controllers: [PlayersController, SignInController],
  providers: [
    PlayerNames,
    PlayerLocks,
    RegisterPlayerHandler,
    RenamePlayerHandler,
    ReplaceTokenHandler,
    ReadPlayerHandler,
    IdentityProvider,
    SignInHandler,
    FinishSignInHandler,
    ReadIdentityHandler,
    UnlinkHandler,
  ],
  exports: [PlayerNames, PlayerLocks],
})
export class PlayersModule {}
