import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { heldBy } from '#event-store';
import { Rulebook, type Seat, SEATS } from '#match';
import { isProvisional, NEWCOMER, type Rating } from '#ratings';
import { Problem } from '../http/problem.js';
import { PlayerNames } from './player-names.js';
import type { PlayerProfile, PlayerRating, Tally } from './player.dto.js';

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
  ) {}

  async execute({ id }: ReadPlayer): Promise<PlayerProfile> {
    const name = (await this.names.of([id])).get(id);
    if (name === undefined) throw noSuchPlayer();

    const record = Object.fromEntries(
      this.rulebook.games.map((game): [string, Tally] => [
        game.id,
        { wins: 0, losses: 0, draws: 0 },
      ]),
    );
    for (const seat of SEATS) {
      const groups = await this.database.prisma.match.groupBy({
        by: ['game', 'winner'],
        where: { ...heldBy(id, seat), rated: true, status: 'finished' },
        _count: true,
      });
      for (const { game, winner, _count } of groups) {
        const tally = record[game];
        if (tally) tally[outcomeFor(seat, winner)] += _count;
      }
    }
    const ratings = await ratingsOf(this.database, id, this.rulebook.games);
    return { id, name, record, ratings };
  }
}

function outcomeFor(seat: Seat, winner: number | null): keyof Tally {
  if (winner === null) return 'draws';
  return winner === seat ? 'wins' : 'losses';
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
