import { createParamDecorator } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { Database, type Statement } from '#database';
import type { Rating } from '#ratings';
import { isUuid } from '../http/fields.js';
import { badCursor, DEFAULT_LIMIT, type PageQuery } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { OfferedGames } from '../platform/offered-games.js';
import { shownRating } from '../players/read-player.query.js';
import type { Leaderboard } from './rating.dto.js';

// The inner LIMIT keeps the planner to one look-up for each row, however few players there are.
const PAGE: Statement = {
  name: 'leaderboard',
  text: `
    SELECT player_id AS "playerId", name, rating, deviation, matches, established, standing
    FROM ratings, LATERAL (
      SELECT name FROM players
      WHERE id = player_id AND suspended_at IS NULL AND erased_at IS NULL LIMIT 1
    ) AS player
    WHERE game = $1 AND (established, standing, player_id) < ($2, $3, $4)
    ORDER BY established DESC, standing DESC, player_id DESC LIMIT $5`,
};

interface Row extends Omit<Rating, 'game' | 'volatility' | 'playedAt'> {
  readonly name: string;
  readonly established: boolean;
}

/** The last row of a page. It carries its rank, so that no page counts the players above it. */
interface Place extends Pick<Row, 'established' | 'standing' | 'playerId'> {
  readonly rank: number;
}

const TOP: Place = {
  rank: 0,
  established: true,
  standing: Infinity,
  playerId: '00000000-0000-0000-0000-000000000000',
};

export class ReadLeaderboard extends Query<Leaderboard> {
  constructor(
    readonly game: string,
    readonly page: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ReadLeaderboard)
export class ReadLeaderboardHandler implements IQueryHandler<ReadLeaderboard> {
  constructor(
    private readonly database: Database,
    private readonly offered: OfferedGames,
  ) {}

  async execute({ game, page }: ReadLeaderboard): Promise<Leaderboard> {
    const { cursor, limit = DEFAULT_LIMIT } = page;
    const { rank, established, standing, playerId } = cursor === undefined ? TOP : placeIn(cursor);
    await requireRatedGame(this.database, this.offered, game);
    const after = [established, standing, playerId];
    const rows = await this.database.run<Row>(PAGE, [game, ...after, limit + 1]);
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      items: rows.slice(0, limit).map((row, index) => ({
        rank: rank + index + 1,
        playerId: row.playerId,
        name: row.name,
        ...shownRating(row),
      })),
      next: last ? `${rank + limit}_${last.established}_${last.standing}_${last.playerId}` : null,
    };
  }
}

function placeIn(cursor: string): Place {
  const [, rank, established, standing, playerId] =
    /^(\d{1,9})_(true|false)_([-+\d.e]+)_(.*)$/.exec(cursor) ?? [];
  if (!isUuid(playerId) || !Number.isFinite(Number(standing))) throw badCursor();
  return {
    rank: Number(rank),
    established: established === 'true',
    standing: Number(standing),
    playerId,
  };
}

/** The `:game` of a path, which `Param` would refuse for not being a UUID. */
export const GameInPath = createParamDecorator(
  (_: unknown, context) =>
    context.switchToHttp().getRequest<FastifyRequest<{ Params: { game: string } }>>().params.game,
);

/** A game that is off, or not loaded here, still has its ratings. One that has none is a mistake. */
export async function requireRatedGame(
  { prisma }: Database,
  offered: OfferedGames,
  game: string,
): Promise<void> {
  if (offered.named(game)) return;
  const best = { where: { game }, orderBy: { established: 'desc' } } as const;
  if (/^[\w-]+$/.test(game) && (await prisma.rating.findFirst(best))) return;
  throw new Problem('not-found', `No game has that id. Ask for one of: ${offered.ids.join(', ')}.`);
}
