import { Controller, Get, Headers, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiProduces, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ANYONE, type Caller, Who } from '../callers/caller.js';
import { Route } from '../callers/route.js';
import { Problem } from '../http/problem.js';
import { StreamQuery } from '../matches/dto/queries.dto.js';
import { EventStreams } from './event-streams.js';

@Controller('v1/matches')
@ApiTags('Matches')
export class StreamController {
  constructor(private readonly streams: EventStreams) {}

  @Get(':id/stream')
  @ApiProduces('text/event-stream')
  @ApiHeader({ name: 'last-event-id', required: false, description: 'Overrides the query.' })
  @ApiResponse({ status: 204, description: "Nothing follows: that was the match's last event." })
  @Route({
    summary: "Follow a match's events as they happen",
    callers: ANYONE,
    answer: 'Event',
    problems: ['not-found', 'version-conflict'],
    query: true,
  })
  streamEvents(
    @Param('id') id: string,
    @Query() query: StreamQuery,
    @Headers('last-event-id') lastEventId: string | undefined,
    @Who() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const asked = query.lastEventId ?? query.evs_last_event_id ?? query.after ?? 0;
    return this.streams.serve(id, lastEventId ? versionIn(lastEventId) : asked, caller, reply);
  }
}

function versionIn(lastEventId: string): number {
  if (/^\d{1,9}$/.test(lastEventId)) return Number(lastEventId);
  throw new Problem('invalid-request', 'Send the version of an event as Last-Event-ID.');
}
