import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { invalidField, isOver, isRefusal, refusal, type Refusal, viewerOf } from '#match';
import type { Caller } from '../../callers/caller.js';
import { readable, seatOfCaller, viewerFor } from '../access.js';
import type { MatchResponse } from '../dto/match.dto.js';
import type { ReadQuery } from '../dto/queries.dto.js';
import { MatchPresenter } from '../match-presenter.js';

/** A match as it stood right after one event, folded from the log. */
export class ReadVersion extends Query<MatchResponse | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
    readonly query: ReadQuery,
  ) {
    super();
  }
}

@QueryHandler(ReadVersion)
export class ReadVersionHandler implements IQueryHandler<ReadVersion> {
  constructor(
    private readonly log: MatchLog,
    private readonly presenter: MatchPresenter,
  ) {}

  async execute({ matchId, caller, query }: ReadVersion): Promise<MatchResponse | Refusal> {
    if (query.wait) return invalidField('wait', 'must be left out with version or seat');
    // What the caller may see is decided by the match as it is now, and not as it was then.
    const now = readable(await this.log.find(matchId), caller);
    if (isRefusal(now)) return now;
    const { version = now.version, seat } = query;
    if (seat !== undefined && !isOver(now) && seat !== seatOfCaller(now, caller)) {
      return refusal('forbidden', "Another seat's view is secret until the match is over.");
    }
    if (version > now.version) {
      return refusal('not-found', `The match has no such version. Ask for 1 to ${now.version}.`);
    }

    const then = version === now.version ? now : await this.log.replays.at(matchId, version);
    const viewer = seat === undefined ? viewerFor(now, caller) : viewerOf(then, seat);
    return Object.assign(await this.presenter.present(then, viewer), { legalMoves: [] });
  }
}
