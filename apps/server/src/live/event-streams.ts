import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MatchLog } from '#event-store';
import { rulesOf } from '#games';
import { isOver, type Match, viewEvent } from '#match';
import type { Caller } from '../callers/caller.js';
import { Tokens } from '../callers/tokens.js';
import { mayRead, readable, viewerFor } from '../matches/access.js';
import { Background } from '../platform/background.js';
import { SseResponse } from './sse-response.js';
import type { Watch } from './watch.js';
import { Watchers } from './watchers.js';

const KEEP_ALIVE_MS = 15_000;
const BATCH = 200;

/** Sends a match's log to a reader: what is there already, and then what comes. */
@Injectable()
export class EventStreams {
  constructor(
    private readonly log: MatchLog,
    private readonly tokens: Tokens,
    private readonly watchers: Watchers,
    private readonly background: Background,
  ) {}

  async serve(id: string, after: number, caller: Caller, reply: FastifyReply): Promise<void> {
    const watch = this.watchers.open(caller, reply.raw);
    try {
      watch.follow(id);
      const match = readable(await this.log.find(id), caller);
      if (isOver(match) && after >= match.version) {
        await reply.status(204).send();
        return;
      }

      const out = takeOver(reply);
      // From here on a failure can only end the stream. The reader learns why when it reconnects.
      await this.background.run('stream', () => this.pump(out, watch, match, after));
      out.end();
    } finally {
      watch.close();
    }
  }

  private async pump(out: SseResponse, watch: Watch, first: Match, after: number): Promise<void> {
    const game = rulesOf(first.setup);
    let match: Match | null = first;
    let sent = after;
    while (match && mayRead(match, watch.caller) && !watch.ended) {
      if (sent < match.version) {
        const last = Math.min(match.version, sent + BATCH);
        const held = watch.step?.events;
        const atHand = held?.[0]?.version === sent + 1 && held.at(-1)?.version === last;
        const events = atHand ? held : await this.log.events(match.id, sent, last);
        if (!(await this.tokens.stillHeldBy(watch.caller))) return;
        const viewer = viewerFor(match, watch.caller);
        await out.send(events.map((event) => viewEvent(game, event, viewer)));
        sent = last;
      } else if (isOver(match)) {
        return;
      } else if (await watch.changeAfter(match.version, KEEP_ALIVE_MS)) {
        match = watch.matchAfter(match.version) ?? (await this.log.find(match.id));
      } else {
        await out.keepAlive();
      }
    }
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
