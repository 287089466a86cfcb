import type { AnyMatch, GameInfo } from '#client';
import { counted } from './cast.js';
import type { Narrator } from './narrate.js';
import { timingOf } from './time.js';

/** What is agreed to by joining a match, a phrase for each term. Rules that are as usual go unsaid. */
export function termsOf(match: AnyMatch, game: GameInfo, narrator: Narrator): string[] {
  // Whoever looks at an open seat is the one who may take it.
  const open =
    match.status === 'waiting' ? match.seats.findIndex(({ type }) => type === 'open') : -1;
  const you = match.you ?? (open === -1 ? null : open);
  return [
    ...(game.seats.min < game.seats.max ? [counted(match.seats.length, 'seat')] : []),
    timingOf(match),
    ...narrator.terms(match.options, game, { seats: match.seats, you }),
    match.rated ? 'rated' : 'not rated',
    match.visibility === 'public' ? 'anyone can watch' : 'private',
  ];
}
