import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../callers/caller.js';
import { Route } from '../../callers/route.js';
import { CHANCE_FIELDS, From, type Sender, TakesKey } from '../../callers/sender.js';
import { accepted } from '../../http/problem.js';
import { Watchers } from '../../live/watchers.js';
import { ActionBody, FieldsFor } from '../action-body.js';
import type { MatchResponse } from '../dto/match.dto.js';
import { MATCH_TERMS } from '../dto/new-match.dto.js';
import { WaitQuery } from '../dto/queries.dto.js';
import { MatchAnswers } from '../match-answers.js';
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
    summary: "Offer a rematch, or accept your opponent's offer",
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
