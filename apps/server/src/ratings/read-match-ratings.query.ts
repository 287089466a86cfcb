import { type IQueryHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { encountersIn } from '#event-store';
import { isOver } from '#match';
import type { Caller } from '../http/caller.js';
import { accepted, Problem } from '../http/problem.js';
import { ReadMatch } from '../matches/queries/match.queries.js';
import { shownRating } from '../players/read-player.query.js';
import type { MatchRatings } from './rating.dto.js';

export class ReadMatchRatings extends Query<MatchRatings> {
  constructor(
    readonly matchId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ReadMatchRatings)
export class ReadMatchRatingsHandler implements IQueryHandler<ReadMatchRatings> {
  constructor(
    private readonly database: Database,
    private readonly queries: QueryBus,
  ) {}

  async execute({ matchId, caller }: ReadMatchRatings): Promise<MatchRatings> {
    const match = accepted(await this.queries.execute(new ReadMatch(matchId, caller)));
    if (!isOver(match))
      throw new Problem('match-not-over', 'Ratings change when a match is over. Ask again then.');

    const { prisma } = this.database;
    const rows = await prisma.ratingChange.findMany({
      where: { matchId },
      orderBy: { seat: 'asc' },
    });
    const seats = rows.map((row) => ({ ...shownRating(row), change: row.change }));
    if (seats.length > 0) return { status: 'counted', seats };
    const [encounter] = await encountersIn(this.database, [match.id]);
    return { status: encounter ? 'pending' : 'uncounted', seats };
  }
}
