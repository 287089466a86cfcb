import { Body, Controller, Param, Post, Query, Res } from '@nestjs/common';
import { type Command, CommandBus } from '@nestjs/cqrs';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Match, Refusal } from '#match';
import { type CallerType, TOKEN_HOLDERS } from '../http/caller.js';
import { schemaRef } from '../http/fields.js';
import { TakesDecks } from '../http/json-body.js';
import type { ProblemCode } from '../http/problem.js';
import { BAD_BODY, Route } from '../http/route.js';
import { CHANCE_FIELDS, From, type Sender, TakesKey } from '../http/sender.js';
import { Watchers } from '../http/watchers.js';
import { ActionBody, FieldsFor } from './action-body.js';
import { CreateMatch } from './commands/create-match.command.js';
import { CallOffMatch, LeaveMatch } from './commands/end-match.commands.js';
import { JoinMatch } from './commands/join-match.command.js';
import { MakeMove } from './commands/make-move.command.js';
import { OfferDraw } from './commands/offer-draw.command.js';
import { SeatComputer } from './commands/seat-computer.command.js';
import { MatchAnswers } from './match-answers.js';
import type { MatchResponse } from './match.dto.js';
import {
  ComputerRequest,
  DRAW_TERMS,
  JoinRequest,
  MATCH_TERMS,
  MoveQuery,
  NewMatch,
  WaitQuery,
} from './requests.dto.js';

/** A route by which a player acts on a match that exists. */
function ActionRoute(
  summary: string,
  problems: readonly ProblemCode[],
  facts: { query?: true; callers?: readonly CallerType[] } = {},
): MethodDecorator {
  return Route({
    summary,
    callers: ['player'],
    ...facts,
    answer: 'Match',
    problems: [
      ...problems,
      'game-fault',
      'not-a-player',
      'not-found',
      'match-over',
      'idempotency-key-reused',
    ],
  });
}

@Controller('v1/matches')
@ApiTags('Matches')
@TakesKey()
export class MatchCommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly answers: MatchAnswers,
    private readonly watchers: Watchers,
  ) {}

  @Post()
  @TakesDecks()
  @Route({
    summary: 'Create a match',
    callers: TOKEN_HOLDERS,
    query: true,
    status: 201,
    answer: 'Match',
    problems: [...BAD_BODY, 'forbidden', 'game-fault', 'idempotency-key-reused'],
  })
  async createMatch(
    @Body() request: NewMatch,
    @Query() { wait }: WaitQuery,
    @From(CHANCE_FIELDS) sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    const match = await this.send(new CreateMatch(request, sender), reply, wait);
    reply.header('location', `/v1/matches/${match.id}`);
    return match;
  }

  @Post(':id/moves')
  @ApiBody({ schema: schemaRef('Move') })
  @ActionRoute(
    'Make a move',
    [
      ...BAD_BODY,
      'not-your-turn',
      'card-not-in-hand',
      'illegal-move',
      'stale-move',
      'match-not-started',
      'version-conflict',
    ],
    { query: true },
  )
  makeMove(
    @Param('id') id: string,
    @Body() move: object,
    @Query() { wait, ifVersion }: MoveQuery,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    return this.send(new MakeMove(id, sender, move, ifVersion), reply, wait);
  }

  @Post(':id/join')
  @ActionBody(MATCH_TERMS, JoinRequest)
  @TakesDecks()
  @ActionRoute('Take an open seat, or accept an invitation', ['forbidden', 'seat-taken'], {
    query: true,
  })
  joinMatch(
    @Param('id') id: string,
    @FieldsFor(JoinRequest) request: JoinRequest,
    @Query() { wait }: WaitQuery,
    @From(CHANCE_FIELDS) sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    return this.send(new JoinMatch(id, sender, request), reply, wait);
  }

  @Post(':id/computer')
  @ActionBody(MATCH_TERMS, ComputerRequest)
  @TakesDecks()
  @ActionRoute('Give an open seat of your match to a computer', ['forbidden', 'seat-taken'])
  seatComputer(
    @Param('id') id: string,
    @FieldsFor(ComputerRequest) request: ComputerRequest,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    return this.send(new SeatComputer(id, sender, request), reply);
  }

  @Post(':id/cancel')
  @ActionBody(MATCH_TERMS)
  @ActionRoute(
    'Withdraw, decline or give back your seat at a waiting match or, as the operator, call any off',
    ['seat-taken'],
    { callers: TOKEN_HOLDERS },
  )
  cancelMatch(
    @Param('id') id: string,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    if (sender.caller.type === 'operator') return this.send(new CallOffMatch(id, sender), reply);
    return this.send(new LeaveMatch(id, sender, 'cancel'), reply);
  }

  @Post(':id/resign')
  @ActionBody(MATCH_TERMS)
  @ActionRoute('Give up a match that is being played', ['match-not-started', 'already-left'])
  resignMatch(
    @Param('id') id: string,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    return this.send(new LeaveMatch(id, sender, 'resign'), reply);
  }

  @Post(':id/draw')
  @ActionBody(DRAW_TERMS)
  @ActionRoute('Offer a draw, or agree to one', ['match-not-started', 'already-left', 'no-draw'])
  offerDraw(
    @Param('id') id: string,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    return this.send(new OfferDraw(id, sender), reply);
  }

  private async send(
    command: Command<Match | Refusal> & { sender: Sender },
    reply: FastifyReply,
    wait?: number,
  ): Promise<MatchResponse> {
    const poll = this.watchers.longPoll(command.sender.caller, reply, wait);
    return this.answers.give(poll, await this.commands.execute(command));
  }
}
