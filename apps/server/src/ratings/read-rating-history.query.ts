import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import type { RatingChange } from '#ratings';
import type { Caller } from '../http/caller.js';
import { badCursor, DEFAULT_LIMIT, type PageQuery } from '../http/paging.js';
import { OfferedGames } from '../platform/offered-games.js';
import { noSuchPlayer, shownRating } from '../players/read-player.query.js';
import type { RatingHistory, RatingPoint } from './rating.dto.js';
import { requireRatedGame } from './read-leaderboard.query.js';

// Of matches that the caller may not read, only the rating at the close of their day is shown.
// Their times and changes would tell who played whom.
const PAGE: Statement = {
  name: 'rating-history',
  text: `
    SELECT match_id AS "matchId", change, rating, deviation, matches, played_at AS "playedAt", readable
    FROM rating_changes AS point, LATERAL (
      SELECT $3::boolean OR EXISTS (
        SELECT FROM matches WHERE id = point.match_id AND (
          EXISTS (SELECT FROM match_seats WHERE match_id = id AND player_id = $4)
          OR visibility = 'public' AND NOT EXISTS (SELECT FROM hidden_matches WHERE match_id = id))
      ) AS readable
    ) AS access
    WHERE player_id = $1 AND game = $2 AND matches < $5 AND (readable OR NOT EXISTS (
      SELECT FROM rating_changes AS next
      WHERE (next.player_id, next.game, next.matches) = ($1, $2, point.matches + 1)
        AND (next.played_at AT TIME ZONE 'UTC')::date <= (point.played_at AT TIME ZONE 'UTC')::date
    ))
    ORDER BY matches DESC LIMIT $6`,
};

type Row = Omit<RatingChange, 'game' | 'playerId' | 'seat'> & { readonly readable: boolean };

const PAST_THE_NEWEST = '999999999';

export class ReadRatingHistory extends Query<RatingHistory> {
  constructor(
    readonly playerId: string,
    readonly game: string,
    readonly caller: Caller,
    readonly page: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ReadRatingHistory)
export class ReadRatingHistoryHandler implements IQueryHandler<ReadRatingHistory> {
  constructor(
    private readonly database: Database,
    private readonly offered: OfferedGames,
  ) {}

  async execute({ playerId, game, caller, page }: ReadRatingHistory): Promise<RatingHistory> {
    const { cursor = PAST_THE_NEWEST, limit = DEFAULT_LIMIT } = page;
    if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
    const { database } = this;
    if ((await database.prisma.player.count({ where: { id: playerId, erasedAt: null } })) === 0)
      throw noSuchPlayer();
    await requireRatedGame(database, this.offered, game);

    const reader = [caller.type === 'operator', caller.type === 'player' ? caller.id : null];
    const rows = await database.run<Row>(PAGE, [playerId, game, ...reader, cursor, limit + 1]);
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return { items: rows.slice(0, limit).map(pointOf), next: last ? String(last.matches) : null };
  }
}

function pointOf(row: Row): RatingPoint {
  const { matchId, change, readable } = row;
  const at = row.playedAt.toISOString();
  return readable
    ? { ...shownRating(row), at, matchId, change }
    : { ...shownRating(row), at: `${at.slice(0, 10)}T00:00:00.000Z`, matchId: null, change: null };
}
