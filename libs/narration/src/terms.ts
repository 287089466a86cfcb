import type { AnyMatch, GameInfo } from '#client';
import { counted } from './cast.js';
import type { Narrator } from './narrate.js';

/** What is agreed to by joining a match, a phrase for each term. Rules that are as usual go unsaid. */
export function termsOf(match: AnyMatch, game: GameInfo, narrator: Narrator): string[] {
  // Whoever looks at an open seat is the one who may take it.
  const you =
    match.you ?? (match.status === 'waiting' && match.seats[1].type === 'open' ? 1 : null);
  return [
    `${lengthOf(match.turnSeconds)} a turn`,
    ...narrator.terms(match.options, game, { seats: match.seats, you }),
    match.rated ? 'rated' : 'not rated',
    match.visibility === 'public' ? 'anyone can watch' : 'private',
  ];
}

/** Exact, such as "1 minute 30 seconds": a rounded clock would be a different term. */
export function lengthOf(seconds: number): string {
  const parts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => counted(count, unit))
    .join(' ');
}
