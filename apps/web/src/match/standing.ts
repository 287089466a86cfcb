// Where a seat stands in a match, for any game.
import type { AnyMatch, Seat } from 'gemfall/client';
import { type Cast, listed, nameOf } from '#narration';
import { countTeams } from '#ranking';

/** True for a reader who has a seat, has not left it, and whose match is not over. */
export function isPlaying({ you, left, result }: AnyMatch): boolean {
  return you !== null && !left.includes(you) && result === null;
}

/** A game numbers its teams as it likes. This counts them from 0, in turn order. */
export function teamNumber({ teams }: Pick<AnyMatch, 'teams'>, seat: Seat): number {
  return [...new Set(teams)].findIndex((team) => team === teams[seat]);
}

/** "Team A". Null where no seat has a team-mate. */
export function teamCalled({ teams }: Pick<AnyMatch, 'teams'>, seat: Seat): string | null {
  if (countTeams(teams) === teams.length) return null;
  if (countTeams(teams) === 1) return 'One team';
  return `Team ${'ABCDEFGH'.charAt(teamNumber({ teams }, seat))}`;
}

/** "Ann and Cy against Bo and Di". */
export function lineUpOf(match: Cast & Pick<AnyMatch, 'teams'>): string {
  const teams = Map.groupBy(match.teams.keys(), (seat) => match.teams[seat]).values();
  return [...teams]
    .map((seats) => listed(seats.map((seat) => nameOf(match, seat))))
    .join(' against ');
}
