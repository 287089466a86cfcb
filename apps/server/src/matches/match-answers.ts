import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MatchLog } from '#event-store';
import { isOver, type Match, type Refusal, seatsToMove } from '#match';
import type { Caller } from '../callers/caller.js';
import { Tokens } from '../callers/tokens.js';
import { accepted } from '../http/problem.js';
import type { Watch } from '../live/watch.js';
import { Watchers } from '../live/watchers.js';
import { readable, seatOfCaller, viewerFor } from './access.js';
import type { MatchResponse } from './dto/match.dto.js';
import { MatchPresenter } from './match-presenter.js';

/** Who is to be answered, and how long they will wait. */
interface Asked {
  readonly caller: Caller;
  readonly watch: Watch | null;
  readonly end: number;
}

/** Answers a request with its match: at once or, with `?wait=`, when the caller is needed. */
@Injectable()
export class MatchAnswers {
  constructor(
    private readonly log: MatchLog,
    private readonly tokens: Tokens,
    private readonly watchers: Watchers,
    private readonly presenter: MatchPresenter,
  ) {}

  /** Comes before the command, so that a caller who may not wait is refused before anything changes. */
  prepare(caller: Caller, reply: FastifyReply, waitSeconds = 0): Asked {
    const watch = waitSeconds > 0 ? this.watchers.open(caller, reply.raw) : null;
    return { caller, watch, end: Date.now() + waitSeconds * 1000 };
  }

  async give({ caller, watch, end }: Asked, outcome: Match | Refusal): Promise<MatchResponse> {
    let match = accepted(outcome);
    if (watch && !needs(match, caller)) match = await this.waitOn(match, watch, end);
    return this.show(match, caller);
  }

  /** What the caller may see is decided by the match as it is now, even if it is shown as it was. */
  async show(match: Match, caller: Caller, now = match): Promise<MatchResponse> {
    const answer = await this.presenter.present(match, viewerFor(now, caller));
    if (match !== now) Object.assign(answer, { legalMoves: [] });
    if (caller.type !== 'operator') return answer;
    return Object.assign(answer, {
      hidden: (await this.log.hiddenAmong([match.id])).has(match.id),
    });
  }

  private async waitOn(first: Match, watch: Watch, end: number): Promise<Match> {
    const { caller } = watch;
    watch.follow(first.id);
    let match = first;
    for (;;) {
      const latest = watch.matchAfter(match.version) ?? (await this.log.find(match.id));
      match = accepted(readable(latest, caller));
      if (needs(match, caller) || watch.ended || Date.now() >= end) break;
      await watch.changeAfter(match.version, end - Date.now());
    }
    await this.tokens.confirm(caller);
    return match;
  }
}

function needs(match: Match, caller: Caller): boolean {
  return isOver(match) || seatsToMove(match).some((seat) => seat === seatOfCaller(match, caller));
}
