import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import type { Match, Refusal } from '#match';
import type { Caller } from '../../callers/caller.js';
import { readable } from '../access.js';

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
