import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog } from '#event-store';
import { exportOf, isOver, type MatchExport } from '#match';
import type { Caller } from '../../callers/caller.js';
import { Problem } from '../../http/problem.js';
import { readable } from '../access.js';

/** The seed and the whole log, of a match that has no secrets left. */
export class ExportMatch extends Query<MatchExport> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ExportMatch)
export class ExportMatchHandler implements IQueryHandler<ExportMatch> {
  constructor(private readonly log: MatchLog) {}

  async execute({ matchId, caller }: ExportMatch): Promise<MatchExport> {
    const match = readable(await this.log.find(matchId), caller);
    if (isOver(match)) return exportOf(match, await this.log.events(matchId));
    throw new Problem(
      'match-not-over',
      'The match is still running, and an export holds every secret. Ask when it is over.',
    );
  }
}
