import {
  applyDecorators,
  Body,
  Controller,
  Delete,
  Param,
  Patch,
  Post,
  Res,
  UseGuards,
} from '@nestjs/common';
import { type Command, CommandBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Refusal } from '#match';
import { type CallerType, type Operator, TOKEN_HOLDERS, Who } from '../http/caller.js';
import { TakesDecks } from '../http/json-body.js';
import { accepted, type ProblemCode } from '../http/problem.js';
import { BAD_BODY, Route } from '../http/route.js';
import { From, type Sender, TakesKey } from '../http/sender.js';
import { noBody } from '../http/validation.js';
import { ActionBody, FieldsFor } from '../matches/action-body.js';
import { CreateTournament } from './commands/create-tournament.command.js';
import { JoinTournament, WithdrawFromTournament } from './commands/entry.commands.js';
import { DirectTournament, HideTournament } from './commands/oversight.commands.js';
import {
  NewTournament,
  TOURNAMENT_TERMS,
  TournamentChange,
  TournamentEntry,
} from './requests.dto.js';
import { Tournament } from './tournament.dto.js';

const ActionRoute = (
  summary: string,
  callers: readonly CallerType[],
  problems: readonly ProblemCode[],
): MethodDecorator =>
  applyDecorators(
    TakesKey(),
    Route({
      summary,
      callers,
      answer: Tournament,
      problems: [
        ...problems,
        'not-found',
        'tournament-over',
        'too-large',
        'idempotency-key-reused',
      ],
    }),
  );

@Controller('v1/tournaments')
@ApiTags('Tournaments')
export class TournamentCommandsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @TakesKey()
  @Route({
    summary: 'Organise a tournament',
    callers: TOKEN_HOLDERS,
    status: 201,
    answer: Tournament,
    problems: [...BAD_BODY, 'forbidden', 'idempotency-key-reused'],
  })
  async createTournament(
    @Body() request: NewTournament,
    @From() sender: Sender,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Tournament> {
    const tournament = await this.send(new CreateTournament(request, sender));
    reply.header('location', `/v1/tournaments/${tournament.id}`);
    return tournament;
  }

  @Post(':id/join')
  @ActionBody(TOURNAMENT_TERMS, TournamentEntry)
  @TakesDecks()
  @ActionRoute(
    'Enter a tournament that is open',
    ['player'],
    ['forbidden', 'tournament-started', 'tournament-full', 'already-entered', 'game-not-offered'],
  )
  joinTournament(
    @Param('id') id: string,
    @FieldsFor(TournamentEntry) entry: TournamentEntry,
    @From() sender: Sender,
  ): Promise<Tournament> {
    return this.send(new JoinTournament(id, sender, entry));
  }

  @Post(':id/withdraw')
  @ActionBody(TOURNAMENT_TERMS)
  @ActionRoute('Leave a tournament', ['player'], ['forbidden', 'not-entered'])
  withdrawFromTournament(@Param('id') id: string, @From() sender: Sender): Promise<Tournament> {
    return this.send(new WithdrawFromTournament(id, sender));
  }

  @Post(':id/start')
  @ActionBody(TOURNAMENT_TERMS)
  @ActionRoute('Start a tournament that you organise', TOKEN_HOLDERS, [
    'forbidden',
    'tournament-started',
    'too-few-entrants',
    'game-not-offered',
  ])
  startTournament(@Param('id') id: string, @From() sender: Sender): Promise<Tournament> {
    return this.send(new DirectTournament(id, sender, { type: 'start' }));
  }

  @Post(':id/cancel')
  @ActionBody(TOURNAMENT_TERMS)
  @ActionRoute('Cancel a tournament that you organise', TOKEN_HOLDERS, ['forbidden'])
  cancelTournament(@Param('id') id: string, @From() sender: Sender): Promise<Tournament> {
    return this.send(new DirectTournament(id, sender, { type: 'cancel' }));
  }

  @Delete(':id/entrants/:playerId')
  @UseGuards(noBody)
  @ActionRoute('Remove an entrant from a tournament that you organise', TOKEN_HOLDERS, [
    'forbidden',
    'not-entered',
  ])
  removeEntrant(
    @Param('id') id: string,
    @Param('playerId') playerId: string,
    @From() sender: Sender,
  ): Promise<Tournament> {
    const order = { type: 'withdraw', playerId, reason: 'removed' } as const;
    return this.send(new DirectTournament(id, sender, order));
  }

  @Patch(':id')
  @Route({
    summary: 'Hide a tournament, or show it again',
    callers: ['operator'],
    answer: Tournament,
    problems: [...BAD_BODY, 'forbidden', 'not-found'],
  })
  hideTournament(
    @Param('id') id: string,
    @Body() { hidden }: TournamentChange,
    @Who() operator: Operator,
  ): Promise<Tournament> {
    return this.send(new HideTournament(id, operator, hidden));
  }

  private async send(command: Command<Tournament | Refusal>): Promise<Tournament> {
    return accepted(await this.commands.execute(command));
  }
}
