// Where the reader stands in a match, for the console and the browser alike.
import type { MatchSummary } from '#client';
import { countTeams } from '#ranking';

export const hasLeft = ({ you, left }: Pick<MatchSummary, 'you' | 'left'>): boolean =>
  you !== null && left.includes(you);

/** A computer never agrees to a draw, and a sole team has nobody to draw with. */
export const mayDraw = (
  match: Pick<MatchSummary, 'status' | 'you' | 'left' | 'teams' | 'seats'>,
): boolean =>
  match.status === 'playing' &&
  match.you !== null &&
  !hasLeft(match) &&
  countTeams(match.teams) > 1 &&
  match.seats.every(({ type }) => type === 'player');
