import type { GemfallError } from '#client';
import { lacksRules, whatHappened } from '#narration';

type Words = Partial<Record<GemfallError['code'], string>>;

/** For the codes that have one cause. */
const WORDS: Words = {
  suspended: 'You are suspended on this server. Ask whoever runs it to lift that.',
  'not-your-turn': 'It is not your turn.',
  'card-not-in-hand': 'That card is no longer in your hand.',
  'illegal-move': 'The rules do not allow that move now, so it was not made.',
  'stale-move': 'That round had already ended, so the move was not made.',
  'version-conflict': 'The match had moved on, so the move was not made.',
  'match-not-over': 'The match is not over yet. Try again when it is.',
  'seat-taken': 'The match has begun. To leave it, resign.',
  'tournament-started': 'The tournament has already started.',
  'tournament-over': 'The tournament is over.',
  'already-entered': 'You have already joined this tournament.',
  'too-few-entrants': 'A tournament needs at least two players.',
  'game-fault':
    "The game's own code failed, so nothing was done. The server's log says why. If no move works, the match is called off.",
  'internal-error': 'Something went wrong on the server. Try again.',
};

/** These have several, so the server says which, and only its advice to programmers is replaced. */
const ADVICE: Words = {
  unauthenticated: 'Check --name, or set GEMFALL_TOKEN.',
  'not-a-player': 'Check --name, or GEMFALL_TOKEN.',
  'match-not-started': '',
  'match-over': '',
  unavailable: 'Try again later.',
};

/**
 * A refusal in a player's words. Most of the API's own are for programmers, and name fields and
 * routes. Those of a limit or a game are kept, since only they say which it is.
 */
export function reasonOf(error: GemfallError): string {
  if (lacksRules(error)) return error.message;
  const advice = ADVICE[error.code];
  if (advice !== undefined) return `${whatHappened(error)} ${advice}`.trim();
  return WORDS[error.code] ?? error.message;
}
