import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../http/caller.js';
import { accepted } from '../../http/problem.js';
import { Route } from '../../http/route.js';
import { CHANCE_FIELDS, From, type Sender, TakesKey } from '../../http/sender.js';
import { Watchers } from '../../http/watchers.js';
import { ActionBody, FieldsFor } from '../action-body.js';
import { MatchAnswers } from '../match-answers.js';
import type { MatchResponse } from '../match.dto.js';
import { MATCH_TERMS, WaitQuery } from '../requests.dto.js';
import { PlayAgain } from './play-again.command.js';
import { ReadRematch } from './read-rematch.query.js';
import { Rematch, RematchRequest } from './rematch.dto.js';

@Controller('v1/matches/:id/rematch')
@ApiTags('Matches')
@TakesKey()
export class RematchCommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly answers: MatchAnswers,
    private readonly watchers: Watchers,
  ) {}

  @Post()
  @ActionBody(MATCH_TERMS, RematchRequest)
  @Route({
    summary: "Offer a rematch, or accept another player's offer",
    callers: ['player'],
    query: true,
    answer: 'Match',
    problems: [
      'not-a-player',
      'not-found',
      'match-not-over',
      'match-not-started',
      'match-over',
      'already-offered',
      'game-not-offered',
      'idempotency-key-reused',
    ],
  })
  async playAgain(
    @Param('id') id: string,
    @FieldsFor(RematchRequest) request: RematchRequest,
    @Query() { wait }: WaitQuery,
    @From(CHANCE_FIELDS) sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    const poll = this.watchers.longPoll(sender.caller, reply, wait);
    return this.answers.give(poll, await this.commands.execute(new PlayAgain(id, sender, request)));
  }
}

@Controller('v1/matches/:id/rematch')
@ApiTags('Matches')
export class RematchQueriesController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route({
    summary: 'See whether a rematch has been offered',
    callers: ['player'],
    answer: Rematch,
    problems: ['not-a-player', 'not-found'],
  })
  async readRematch(@Param('id') id: string, @Who() caller: Caller): Promise<Rematch> {
    return accepted(await this.queries.execute(new ReadRematch(id, caller)));
  }
}
