import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MatchLog } from '#event-store';
import { Background } from '#kernel';
import { isOver } from '#match';
import type { Caller } from '../callers/caller.js';
import { accepted, Problem } from '../http/problem.js';
import { Watchers } from '../live/watchers.js';
import { readable, viewerFor } from '../matches/access.js';
import { EventViewer } from '../matches/event-viewer.js';
import { LogFollower, pastTheEnd } from './log-follower.js';
import { SseResponse } from './sse-response.js';

const KEEP_ALIVE_MS = 15_000;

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
        idle: { afterMs: KEEP_ALIVE_MS, act: () => out.keepAlive() },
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
