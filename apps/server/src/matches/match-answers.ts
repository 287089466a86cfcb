import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MatchLog } from '#event-store';
import { isOver, type Match, seatsToMove } from '#match';
import type { Caller } from '../callers/caller.js';
import { Tokens, unknownToken } from '../callers/tokens.js';
import { Watchers } from '../live/watchers.js';
import { readable, seatOfCaller, viewerFor } from './access.js';
import type { MatchResponse } from './dto/match.dto.js';
import type { WaitQuery } from './dto/queries.dto.js';
import { matchJson } from './match-json.js';
import { MatchPresenter } from './match-presenter.js';

/** Answers a request with its match: at once or, with `?wait=`, when the caller is needed. */
@Injectable()
export class MatchAnswers {
  constructor(
    private readonly log: MatchLog,
    private readonly tokens: Tokens,
    private readonly watchers: Watchers,
    private readonly presenter: MatchPresenter,
  ) {}

  async after(
    work: () => Promise<Match>,
    { caller, wait = 0, reply }: WaitQuery & { caller: Caller; reply: FastifyReply },
  ): Promise<MatchResponse> {
    const match = wait > 0 ? await this.waitAfter(work, caller, wait, reply) : await work();
    const answer = await this.presenter.present(match, viewerFor(match, caller));
    reply.type('application/json; charset=utf-8').serializer(matchJson);
    return answer;
  }

  private async waitAfter(
    work: () => Promise<Match>,
    caller: Caller,
    seconds: number,
    reply: FastifyReply,
  ): Promise<Match> {
    const end = Date.now() + seconds * 1000;
    // Opened first, so that a caller who may not wait is refused before anything has changed.
    const watch = this.watchers.open(caller, reply.raw);
    try {
      let match = await work();
      if (needs(match, caller)) return match;

      watch.follow(match.id);
      for (;;) {
        match = readable(
          watch.matchAfter(match.version) ?? (await this.log.find(match.id)),
          caller,
        );
        if (needs(match, caller) || watch.ended || Date.now() >= end) break;
        await watch.changeAfter(match.version, end - Date.now());
      }
      if (!(await this.tokens.stillHeldBy(caller))) throw unknownToken();
      return match;
    } finally {
      watch.close();
    }
  }
}

function needs(match: Match, caller: Caller): boolean {
  return isOver(match) || seatsToMove(match).some((seat) => seat === seatOfCaller(match, caller));
}
