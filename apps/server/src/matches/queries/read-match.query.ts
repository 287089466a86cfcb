import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import type { Match, Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { mayRead } from '../access.js';
import { refusalToShow } from '../open-seat.js';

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
    const match = await this.log.find(matchId);
    return match && mayRead(match, caller) ? match : refusalToShow(this.log, match);
  }
}
