import { Injectable } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { isOver, type Match, peopleToMove, type Refusal } from '#match';
import type { Caller } from '../http/caller.js';
import { accepted } from '../http/problem.js';
import type { LongPoll } from '../http/watchers.js';
import { readable, seatOfCaller, viewerFor } from './access.js';
import { MatchPresenter, withoutMoves } from './match-presenter.js';
import type { MatchResponse } from './match.dto.js';

/** Answers a request with its match: at once or, with `?wait=`, when the caller is needed. */
@Injectable()
export class MatchAnswers {
  constructor(
    private readonly log: MatchLog,
    private readonly presenter: MatchPresenter,
  ) {}

  async give(poll: LongPoll, outcome: Match | Refusal): Promise<MatchResponse> {
    const { caller, watch } = poll;
    // A repeated request gets the match as it now stands, which may have started without its sender.
    let match = accepted(readable(accepted(outcome), caller));
    if (watch && !needs(match, caller)) {
      watch.followMatch(match.id);
      await poll.hold([], {
        read: async () => {
          // Whatever ended the watch may also have taken the caller's access away.
          const hasMoved = watch.position > match.version && !watch.ended;
          const latest = await (hasMoved
            ? this.log.findAtLeast(match.id, watch.position)
            : this.log.find(match.id));
          return (match = accepted(readable(latest, caller)));
        },
        until: (now) => needs(now, caller),
        positionOf: ({ version }) => version,
      });
    }
    return this.show(match, caller);
  }

  /** What the caller may see is decided by the match as it is now, even if it is shown as it was. */
  async show(match: Match, caller: Caller, now = match): Promise<MatchResponse> {
    const answer = await this.presenter.present(match, viewerFor(now, caller));
    if (match !== now) withoutMoves(answer);
    if (caller.type !== 'operator') return answer;
    return Object.assign(answer, {
      hidden: (await this.log.hiddenAmong([match.id])).has(match.id),
    });
  }
}

function needs(match: Match, caller: Caller): boolean {
  return isOver(match) || peopleToMove(match).some((seat) => seat === seatOfCaller(match, caller));
}
