import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ANYONE, type Caller, Who } from '../callers/caller.js';
import { Route } from '../http/route.js';
import { EventPage, MatchExport } from './dto/event.dto.js';
import { MatchPage, type MatchResponse } from './dto/match.dto.js';
import { EventsQuery, MatchesQuery, ReadQuery } from './dto/queries.dto.js';
import { MatchAnswers } from './match-answers.js';
import { ExportMatch } from './queries/export-match.query.js';
import { ListEvents } from './queries/list-events.query.js';
import { ListMatches } from './queries/list-matches.query.js';
import { ReadMatch } from './queries/read-match.query.js';
import { ReadVersion } from './queries/read-version.query.js';

@Controller('v1/matches')
@ApiTags('Matches')
export class MatchQueriesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly answers: MatchAnswers,
  ) {}

  @Get()
  @Route({
    summary: 'List matches',
    callers: ANYONE,
    answer: MatchPage,
    problems: ['forbidden', 'not-a-player'],
    query: true,
  })
  listMatches(@Query() query: MatchesQuery, @Who() caller: Caller): Promise<MatchPage> {
    return this.queries.execute(new ListMatches(caller, query));
  }

  @Get(':id')
  @Route({
    summary: 'Read a match as you may see it',
    callers: ANYONE,
    answer: 'Match',
    problems: ['forbidden', 'not-found'],
    query: true,
  })
  readMatch(
    @Param('id') id: string,
    @Query() query: ReadQuery,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchResponse> {
    const { wait, version, seat } = query;
    return (version ?? seat) === undefined
      ? this.answers.after(() => this.queries.execute(new ReadMatch(id, caller)), {
          caller,
          wait,
          reply,
        })
      : this.queries.execute(new ReadVersion(id, caller, query));
  }

  @Get(':id/events')
  @Route({
    summary: "List a match's events, less what is hidden from you",
    callers: ANYONE,
    answer: EventPage,
    problems: ['not-found'],
    query: true,
  })
  listEvents(
    @Param('id') id: string,
    @Query() page: EventsQuery,
    @Who() caller: Caller,
  ): Promise<EventPage> {
    return this.queries.execute(new ListEvents(id, caller, page));
  }

  @Get(':id/export')
  @Route({
    summary: 'Export a match that is over',
    callers: ANYONE,
    answer: MatchExport,
    problems: ['not-found', 'match-not-over'],
  })
  exportMatch(@Param('id') id: string, @Who() caller: Caller): Promise<MatchExport> {
    return this.queries.execute(new ExportMatch(id, caller));
  }
}
