import { Controller, Get, Headers, Injectable, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiProduces, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MatchLog } from '#event-store';
import { Background } from '#kernel';
import { isOver } from '#match';
import { ANYONE, type Caller, Who } from '../../http/caller.js';
import { accepted, Problem } from '../../http/problem.js';
import { Route } from '../../http/route.js';
import { Watchers } from '../../http/watchers.js';
import { readable, viewerFor } from '../access.js';
import { EventViewer } from '../event-viewer.js';
import { StreamQuery } from '../requests.dto.js';
import { LogFollower, pastTheEnd } from './log-follower.js';
import { SseResponse } from './sse-response.js';

/** Sends a match's log as server-sent events. */
@Injectable()
export class EventStreams {
  constructor(
    private readonly log: MatchLog,
    private readonly follower: LogFollower,
    private readonly watchers: Watchers,
    private readonly background: Background,
    private readonly viewer: EventViewer,
  ) {}

  async serve(id: string, after: number, caller: Caller, reply: FastifyReply): Promise<void> {
    const watch = this.watchers.open(caller, reply.raw);
    watch.followMatch(id);
    const match = accepted(readable(await this.log.find(id), caller));
    if (isOver(match) && after >= match.version) {
      await reply.status(204).send();
      return;
    }
    if (after > match.version) throw Problem.from(pastTheEnd(match, after));

    const out = takeOver(reply);
    // From here on a failure can only end the stream. The reader learns why when it reconnects.
    await this.background.run('stream', () =>
      this.follower.follow(watch, match, after, {
        take: async (events, now) =>
          out.send(await this.viewer.viewAll(now.setup, events, viewerFor(now, caller))),
      }),
    );
    out.end();
  }
}

/** Takes the response out of Fastify's hands, keeping the headers that its hooks have set. */
function takeOver(reply: FastifyReply): SseResponse {
  for (const [name, value] of Object.entries(reply.hijack().getHeaders())) {
    if (value !== undefined) reply.raw.setHeader(name, value);
  }
  const out = new SseResponse(reply.raw);
  out.begin();
  return out;
}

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
