import { type IQueryHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { encountersIn } from '#event-store';
import { isOver, playersAt } from '#match';
import { NEWCOMER } from '#ratings';
import type { Caller } from '../http/caller.js';
import { accepted, Problem } from '../http/problem.js';
import { ReadMatch } from '../matches/queries/match.queries.js';
import { shownRating } from '../players/read-player.query.js';
import type { MatchRatings, SeatRating } from './rating.dto.js';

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

    const rows = await this.database.prisma.ratingChange.findMany({ where: { matchId } });
    const [counted] = rows;
    if (!counted) {
      const [encounter] = await encountersIn(this.database, [match.id]);
      return { status: encounter ? 'pending' : 'uncounted', seats: [] };
    }
    const seats = playersAt(match).map(async (playerId, seat) => {
      const row = rows.find((one) => one.seat === seat);
      return row ? { ...shownRating(row), change: row.change } : this.unchanged(playerId, counted);
    });
    return { status: 'counted', seats: await Promise.all(seats) };
  }

  /** For a seat that a match has left out: the rating that its player had then. */
  private async unchanged(
    playerId: string,
    { game, playedAt }: { game: string; playedAt: Date },
  ): Promise<SeatRating> {
    const last = await this.database.prisma.ratingChange.findFirst({
      where: { playerId, game, playedAt: { lte: playedAt } },
      orderBy: { matches: 'desc' },
    });
    return { ...shownRating(last ?? { ...NEWCOMER, matches: 0 }), change: 0 };
  }
}
