import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import {
  invalidField,
  isOver,
  isRefusal,
  type Match,
  openSeats,
  refusal,
  type Refusal,
  viewerOf,
} from '#match';
import type { Caller } from '../../http/caller.js';
import { NO_SUCH_MATCH, readable, seatOfCaller, viewerFor } from '../access.js';
import { MatchPresenter, withoutMoves } from '../match-presenter.js';
import type { Invitation, MatchResponse } from '../match.dto.js';
import type { ReadQuery } from '../requests.dto.js';

/** A match as it stands, from the projection. */
export class ReadMatch extends Query<Match | Refusal> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ReadMatch)
export class ReadMatchHandler implements IQueryHandler<ReadMatch> {
  constructor(private readonly log: MatchLog) {}

  async execute({ matchId, caller }: ReadMatch): Promise<Match | Refusal> {
    return readable(await this.log.find(matchId), caller);
  }
}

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
    if (seat !== undefined && seat >= now.seats.length)
      return invalidField('seat', `must be a whole number from 0 to ${now.seats.length - 1}`);
    if (seat !== undefined && !isOver(now) && seat !== seatOfCaller(now, caller)) {
      return refusal('forbidden', "Another seat's view is secret until the match is over.");
    }
    if (version > now.version) {
      return refusal('not-found', `The match has no such version. Ask for 1 to ${now.version}.`);
    }

    const then = version === now.version ? now : await this.log.replays.at(matchId, version);
    const viewer = seat === undefined ? viewerFor(now, caller) : viewerOf(then, seat);
    return withoutMoves(await this.presenter.present(then, viewer));
  }
}

/**
 * What has become of a match's open seats. The match's id is its invitation, so whoever has that is told,
 * even if the match is private. It names no player, game or result.
 */
export class ReadInvitation extends Query<Invitation | Refusal> {
  constructor(readonly matchId: string) {
    super();
  }
}

@QueryHandler(ReadInvitation)
export class ReadInvitationHandler implements IQueryHandler<ReadInvitation> {
  constructor(private readonly log: MatchLog) {}

  async execute({ matchId }: ReadInvitation): Promise<Invitation | Refusal> {
    const match = await this.log.findWithoutBoard(matchId);
    if (!match || openSeats(match.setup).length === 0 || match.hidden) return NO_SUCH_MATCH;
    return { status: await this.statusOf(match) };
  }

  private async statusOf(match: Match): Promise<Invitation['status']> {
    if (openSeats(match).length === 0) return 'taken';
    if (match.progress.status === 'waiting') return 'waiting';
    const reason = await this.log.whyCancelled(match);
    return reason === 'game-fault' ? 'called-off' : reason;
  }
}
