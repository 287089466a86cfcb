import { Body, Controller, Delete, Get, Param, Patch, Query, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Operator, type Player, Who } from '../http/caller.js';
import { accepted } from '../http/problem.js';
import { BAD_BODY, Route } from '../http/route.js';
import { noBody } from '../http/validation.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchSummary } from '../matches/match.dto.js';
import { ErasePlayer } from './erasure.commands.js';
import { ListPlayers } from './list-players.query.js';
import { ChangePlayer, HideMatch } from './moderation.commands.js';
import {
  MatchChange,
  PlayerChange,
  PlayerEntry,
  PlayerPage,
  PlayersQuery,
} from './moderation.dto.js';

@Controller('v1')
@ApiTags('Moderation')
export class ModerationController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly presenter: MatchPresenter,
  ) {}

  @Get('players')
  @Route({
    summary: 'List and search players',
    callers: ['operator'],
    query: true,
    answer: PlayerPage,
    problems: ['forbidden'],
  })
  listPlayers(@Query() query: PlayersQuery): Promise<PlayerPage> {
    return this.queries.execute(new ListPlayers(query));
  }

  @Patch('players/:id')
  @Route({
    summary: 'Rename or suspend a player',
    callers: ['operator'],
    answer: PlayerEntry,
    problems: [...BAD_BODY, 'forbidden', 'not-found'],
  })
  changePlayer(@Param('id') id: string, @Body() change: PlayerChange): Promise<PlayerEntry> {
    return this.commands.execute(new ChangePlayer(id, change));
  }

  @Delete('players/:id')
  @UseGuards(noBody)
  @Route({
    summary: 'Erase a player',
    callers: ['operator'],
    status: 204,
    problems: ['forbidden', 'not-found'],
  })
  erasePlayer(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new ErasePlayer(id));
  }

  @Delete('me')
  @UseGuards(noBody)
  @Route({
    summary: 'Erase yourself',
    callers: ['player'],
    status: 204,
    problems: ['not-a-player'],
  })
  eraseMe(@Who() { id }: Player): Promise<void> {
    return this.commands.execute(new ErasePlayer(id));
  }

  @Patch('matches/:id')
  @Route({
    summary: 'Hide a match, or show it again',
    callers: ['operator'],
    answer: MatchSummary,
    problems: [...BAD_BODY, 'forbidden', 'not-found'],
  })
  async hideMatch(
    @Param('id') id: string,
    @Body() { hidden }: MatchChange,
    @Who() operator: Operator,
  ): Promise<MatchSummary | undefined> {
    const match = accepted(await this.commands.execute(new HideMatch(id, hidden)));
    return (await this.presenter.summarize([match], operator))[0];
  }
}
