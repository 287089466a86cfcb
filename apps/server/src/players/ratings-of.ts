import type { Database } from '#database';
import { isProvisional, NEWCOMER, type Rating } from '#ratings';
import type { PlayerRating } from './player.dto.js';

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
