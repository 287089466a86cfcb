import type { Schemas } from '#client';

export const PROVISIONAL_HINT =
  'A rating with a question mark is provisional, and ranks last until it settles.';

/** "1662", or "1662?" while it is provisional. */
export function ratingText(held: Pick<Schemas['PlayerRating'], 'rating' | 'provisional'>): string {
  return `${Math.round(held.rating)}${held.provisional ? '?' : ''}`;
}

/** "+162", "−9" or "±0". */
export function changeText(change: number): string {
  const points = Math.round(Math.abs(change));
  if (points === 0) return '±0';
  return `${change > 0 ? '+' : '−'}${points}`;
}

/** Why a rated match that is over shows no change. */
export function whyUnchanged({ status }: Schemas['MatchRatings']): string {
  return status === 'pending'
    ? 'Ratings will be updated shortly.'
    : 'Ratings stay as they were: a player never moved.';
}
