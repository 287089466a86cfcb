import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Rulebook } from '#match';
import { isProvisional, NEWCOMER, type Rating } from '#ratings';
import { Problem } from '../http/problem.js';
import { OfferedGames } from '../platform/offered-games.js';
import { PlayerNames } from './player-names.js';
import type { PlayerProfile, PlayerRating, Tally } from './player.dto.js';

const RECORD: Statement = {
  name: 'record',
  text: `
    SELECT game, count(*) FILTER (WHERE outcome = 'win')::integer AS wins,
      count(*) FILTER (WHERE outcome = 'loss')::integer AS losses,
      count(*) FILTER (WHERE outcome = 'draw')::integer AS draws
    FROM match_seats JOIN matches ON id = match_id
    WHERE player_id = $1 AND match_seats.status = 'finished' AND rated GROUP BY game`,
};

export const noSuchPlayer = (): Problem => new Problem('not-found', 'No player has that id.');

export class ReadPlayer extends Query<PlayerProfile> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(ReadPlayer)
export class ReadPlayerHandler implements IQueryHandler<ReadPlayer> {
  constructor(
    private readonly database: Database,
    private readonly names: PlayerNames,
    private readonly rulebook: Rulebook,
    private readonly offered: OfferedGames,
  ) {}

  async execute({ id }: ReadPlayer): Promise<PlayerProfile> {
    const name = (await this.names.of([id])).get(id);
    if (name === undefined) throw noSuchPlayer();

    const record = Object.fromEntries(
      this.offered.all.map((game): [string, Tally] => [game.id, { wins: 0, losses: 0, draws: 0 }]),
    );
    for (const { game, ...tally } of await this.database.run<Tally & { game: string }>(RECORD, [
      id,
    ]))
      if (this.rulebook.named(game)) record[game] = tally;
    const ratings = await ratingsOf(this.database, id, this.offered.all);
    return { id, name, record, ratings };
  }
}

export function shownRating(
  held: Pick<Rating, 'rating' | 'deviation' | 'matches'>,
): Readonly<PlayerRating> {
  const { rating, deviation, matches } = held;
  return { rating, deviation, matches, provisional: isProvisional(held) };
}

/** By game: a newcomer's in each of `games`, and the player's own wherever a match has counted. */
export async function ratingsOf(
  { prisma }: Database,
  playerId: string,
  games: readonly { id: string }[],
): Promise<Record<string, PlayerRating>> {
  const held = await prisma.rating.findMany({ where: { playerId }, orderBy: { game: 'asc' } });
  const starting = games.map(({ id }) => ({ game: id, ...NEWCOMER, matches: 0 }));
  return Object.fromEntries([...starting, ...held].map((one) => [one.game, shownRating(one)]));
}
