import { Body, Controller, Delete, Get, Param, Post, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Address, ANYONE, type Caller, type Player, Who } from '../../http/caller.js';
import { BAD_BODY, Route } from '../../http/route.js';
import { noBody } from '../../http/validation.js';
import { RegisteredPlayer } from '../player.dto.js';
import { IdentityProvider } from './identity-provider.js';
import { SignIn } from './sign-in.command.js';
import {
  FinishedSignIn,
  OwnIdentity,
  SignInFinish,
  SignInRequest,
  SignInStart,
  StartedSignIn,
} from './sign-in.dto.js';
import { FinishSignIn, ReadIdentity } from './sign-in.queries.js';
import { Unlink } from './unlink.command.js';

@Controller('v1')
@ApiTags('Players')
export class SignInController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly provider: IdentityProvider,
  ) {}

  @Post('sign-in')
  @Route({
    summary: "Get a token for an ID token from the site's provider",
    callers: ANYONE,
    answer: RegisteredPlayer,
    problems: [
      ...BAD_BODY,
      'forbidden',
      'not-a-player',
      'not-found',
      'identity-taken',
      'already-linked',
    ],
  })
  signIn(
    @Body() request: SignInRequest,
    @Who() caller: Caller,
    @Address() address: string,
  ): Promise<RegisteredPlayer> {
    return this.commands.execute(new SignIn(request, caller, address));
  }

  @Post('sign-in/start')
  @Route({
    summary: 'Get the URL at which a browser signs in with the provider',
    callers: ANYONE,
    answer: StartedSignIn,
    problems: [...BAD_BODY, 'not-found'],
  })
  startSignIn(@Body() { redirectUri }: SignInStart): Promise<StartedSignIn> {
    return this.provider.start(redirectUri);
  }

  @Post('sign-in/finish')
  @Route({
    summary: 'Exchange the code that a browser came back with for an ID token',
    callers: ANYONE,
    answer: FinishedSignIn,
    problems: [...BAD_BODY, 'not-found'],
  })
  finishSignIn(
    @Body() callback: SignInFinish,
    @Address() address: string,
  ): Promise<FinishedSignIn> {
    return this.queries.execute(new FinishSignIn(callback, address));
  }

  @Get('me/identity')
  @Route({
    summary: "Read whether you have an identity at the site's provider",
    callers: ['player'],
    answer: OwnIdentity,
    problems: ['not-a-player'],
  })
  readMyIdentity(@Who() { id }: Player): Promise<OwnIdentity> {
    return this.queries.execute(new ReadIdentity(id));
  }

  @Delete('players/:id/identity')
  @UseGuards(noBody)
  @Route({
    summary: 'Unlink a player from their account at the provider',
    callers: ['operator'],
    status: 204,
    problems: ['forbidden', 'not-found'],
  })
  unlinkPlayer(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new Unlink(id));
  }
}
