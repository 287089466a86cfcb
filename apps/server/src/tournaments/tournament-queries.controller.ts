import { Controller, Get, Param, Query, Res, StreamableFile } from '@nestjs/common';
import { type Query as BusQuery, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Refusal } from '#match';
import { ANYONE, type Caller, Who } from '../http/caller.js';
import { accepted } from '../http/problem.js';
import { Route } from '../http/route.js';
import { RECHECK_MS, Watchers } from '../http/watchers.js';
import { EventsQuery } from '../matches/requests.dto.js';
import { SignedQuery } from '../receipts/receipt.dto.js';
import { ExportTournament } from './queries/export-tournament.query.js';
import { ListTournaments } from './queries/list-tournaments.query.js';
import {
  ListTournamentEvents,
  ReadTournament,
  ReadTournamentInvitation,
} from './queries/tournament.queries.js';
import { TournamentQuery, TournamentsQuery } from './requests.dto.js';
import {
  Tournament,
  TournamentEventPage,
  TournamentExport,
  TournamentInvitation,
  TournamentPage,
} from './tournament.dto.js';

/** Names are no part of the log, so they change with no new version. */
const namesIn = ({ organiser, entrants }: Tournament): string =>
  JSON.stringify([organiser, ...entrants].map(({ name }) => name));

@Controller('v1/tournaments')
@ApiTags('Tournaments')
export class TournamentQueriesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly watchers: Watchers,
  ) {}

  @Get()
  @Route({ summary: 'List tournaments', callers: ANYONE, query: true, answer: TournamentPage })
  listTournaments(
    @Query() query: TournamentsQuery,
    @Who() caller: Caller,
  ): Promise<TournamentPage> {
    return this.ask(new ListTournaments(caller, query));
  }

  @Get(':id')
  @Route({
    summary: 'Read a tournament, with its standings and pairings',
    callers: ANYONE,
    query: true,
    answer: Tournament,
    problems: ['not-found'],
  })
  readTournament(
    @Param('id') id: string,
    @Query() { wait, after }: TournamentQuery,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Tournament> {
    let first: Tournament | undefined;
    return this.watchers.longPoll(caller, reply, wait).hold([id], {
      recheckMs: RECHECK_MS,
      read: () => this.ask(new ReadTournament(id, caller)),
      until: (now) => {
        first ??= now;
        const isOver = now.status === 'finished' || now.status === 'cancelled';
        return isOver || now.version > (after ?? first.version) || namesIn(now) !== namesIn(first);
      },
    });
  }

  @Get(':id/invitation')
  @Route({
    summary: 'Learn whether a tournament can still be entered',
    callers: ANYONE,
    answer: TournamentInvitation,
    problems: ['not-found'],
  })
  readTournamentInvitation(@Param('id') id: string): Promise<TournamentInvitation> {
    return this.ask(new ReadTournamentInvitation(id));
  }

  @Get(':id/events')
  @Route({
    summary: "List a tournament's events",
    callers: ANYONE,
    query: true,
    answer: TournamentEventPage,
    problems: ['not-found'],
  })
  listTournamentEvents(
    @Param('id') id: string,
    @Query() page: EventsQuery,
    @Who() caller: Caller,
  ): Promise<TournamentEventPage> {
    return this.ask(new ListTournamentEvents(id, caller, page));
  }

  @Get(':id/export')
  @Route({
    summary: 'Export a tournament that is over, with its matches',
    callers: ANYONE,
    query: true,
    answer: TournamentExport,
    problems: ['not-found', 'tournament-not-over', 'forbidden'],
  })
  async exportTournament(
    @Param('id') id: string,
    @Query() { signed }: SignedQuery,
    @Who() caller: Caller,
  ): Promise<StreamableFile> {
    const text = await this.ask(new ExportTournament(id, caller, signed));
    return new StreamableFile(text, { type: 'application/json; charset=utf-8' });
  }

  private async ask<T>(query: BusQuery<T | Refusal>): Promise<T> {
    return accepted(await this.queries.execute(query));
  }
}
