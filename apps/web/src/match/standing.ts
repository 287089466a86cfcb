// Where a seat stands in a match, for any game.
import type { AnyMatch } from 'gemfall/client';
import { type Cast, listed, nameOf } from '#narration';

/** True for a reader who has a seat, has not left it, and whose match is not over. */
export function isPlaying({ you, left, result }: AnyMatch): boolean {
  return you !== null && !left.includes(you) && result === null;
}

/** "Ann and Cy against Bo and Di". */
export function lineUpOf(match: Cast & Pick<AnyMatch, 'teams'>): string {
  const teams = Map.groupBy(match.teams.keys(), (seat) => match.teams[seat]).values();
  return [...teams]
    .map((seats) => listed(seats.map((seat) => nameOf(match, seat))))
    .join(' against ');
}
