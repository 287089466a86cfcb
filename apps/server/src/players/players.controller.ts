import { Body, Controller, Get, Param, Patch, Post, Put, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels, ApiTags } from '@nestjs/swagger';
import { Address, ANYONE, type Caller, type Player, TOKEN_HOLDERS, Who } from '../http/caller.js';
import { BAD_BODY, Route } from '../http/route.js';
import { noBody } from '../http/validation.js';
import { RegisterPlayer, RenamePlayer, ReplaceToken } from './player.commands.js';
import {
  IssuedToken,
  NewPlayer,
  NewToken,
  PlayerProfile,
  PlayerRating,
  RegisteredPlayer,
  Tally,
} from './player.dto.js';
import { ReadPlayer } from './read-player.query.js';

@Controller('v1')
@ApiTags('Players')
@ApiExtraModels(Tally, PlayerRating)
export class PlayersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('players')
  @Route({
    summary: 'Create a player and get a token',
    callers: ANYONE,
    status: 201,
    answer: RegisteredPlayer,
    problems: [...BAD_BODY, 'forbidden'],
  })
  registerPlayer(
    @Body() { name }: NewPlayer,
    @Who() caller: Caller,
    @Address() address: string,
  ): Promise<RegisteredPlayer> {
    return this.commands.execute(new RegisterPlayer(name, caller, address));
  }

  @Get('players/:id')
  @Route({
    summary: "Read a player's name and record",
    callers: TOKEN_HOLDERS,
    answer: PlayerProfile,
    problems: ['not-found'],
  })
  readPlayer(@Param('id') id: string): Promise<PlayerProfile> {
    return this.queries.execute(new ReadPlayer(id));
  }

  @Get('me')
  @Route({
    summary: 'Read your own name and record',
    callers: ['player'],
    answer: PlayerProfile,
    problems: ['not-a-player'],
  })
  readMe(@Who() player: Player): Promise<PlayerProfile> {
    return this.queries.execute(new ReadPlayer(player.id));
  }

  @Patch('me')
  @Route({
    summary: 'Change your name',
    callers: ['player'],
    answer: PlayerProfile,
    problems: [...BAD_BODY, 'not-a-player'],
  })
  async renameMe(@Body() { name }: NewPlayer, @Who() { id }: Player): Promise<PlayerProfile> {
    await this.commands.execute(new RenamePlayer(id, name));
    return this.queries.execute(new ReadPlayer(id));
  }

  @Post('me/token')
  @UseGuards(noBody)
  @Route({
    summary: 'Replace your own token',
    callers: ['player'],
    status: 201,
    answer: IssuedToken,
    problems: ['not-a-player'],
  })
  replaceMyToken(@Who() { id, tokenHash }: Player): Promise<IssuedToken> {
    return this.commands.execute(new ReplaceToken(id, tokenHash));
  }

  @Put('me/token')
  @Route({
    summary: 'Replace your own token with one that you have made',
    callers: ['player'],
    status: 204,
    problems: [...BAD_BODY, 'not-a-player'],
  })
  async setMyToken(@Body() { token }: NewToken, @Who() { id, tokenHash }: Player): Promise<void> {
    await this.commands.execute(new ReplaceToken(id, tokenHash, token));
  }

  @Post('players/:id/token')
  @UseGuards(noBody)
  @Route({
    summary: "Replace a player's token",
    callers: ['operator'],
    status: 201,
    answer: IssuedToken,
    problems: ['forbidden', 'not-found'],
  })
  replaceToken(@Param('id') id: string): Promise<IssuedToken> {
    return this.commands.execute(new ReplaceToken(id));
  }
}
