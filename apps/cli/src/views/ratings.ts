import type { Schemas } from '#client';
import {
  type Cast,
  changeText,
  nameOf,
  personCalled,
  PROVISIONAL_HINT,
  ratingText,
  seatsFrom,
  whyUnchanged,
} from '#narration';
import { clipped, colours, padded, said } from './text.js';

const NAME_COLUMNS = 44;

const line = (
  rank: string,
  rating: string,
  deviation: string,
  matches: string,
  name: string,
): string =>
  `${rank.padStart(6)}  ${padded(rating, 6)} ${deviation.padStart(5)} ${matches.padStart(8)}  ${name}`;

/** The name comes last, where no script can put the columns out of line. */
export function leaderboardLines(game: string, { items }: Schemas['Leaderboard']): string[] {
  if (items.length === 0) return said(`Nobody has a rating in ${game} yet.`);
  return [
    ...said(game),
    colours.bold(line('Rank', 'Rating', '±', 'Matches', 'Player')),
    ...items.map((entry) =>
      line(
        String(entry.rank),
        ratingText(entry),
        entry.deviation.toFixed(0),
        String(entry.matches),
        clipped(personCalled(entry.name), NAME_COLUMNS),
      ),
    ),
    ...(items.some(({ provisional }) => provisional) ? [PROVISIONAL_HINT] : []),
  ];
}

/** "1662 (+162)" */
export const ratingAfter = ({ rating, change }: Schemas['SeatRating']): string =>
  `${Math.round(rating)} (${changeText(change)})`;

export function ratingChangeLines(match: Cast, ratings: Schemas['MatchRatings']): string[] {
  if (ratings.status !== 'counted') return said(whyUnchanged(ratings));
  const seats = seatsFrom(match).flatMap((seat) => {
    const after = ratings.seats[seat];
    const who = seat === match.you ? 'you' : nameOf(match, seat);
    return after ? `${who} ${ratingAfter(after)}` : [];
  });
  return said(`Ratings: ${seats.join(', ')}.`);
}
