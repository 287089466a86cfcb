import type { GemfallError } from '#client';
import { lacksRules } from '#narration';

const WORDS: Partial<Record<GemfallError['code'], string>> = {
  unauthenticated:
    'The server does not know your token. It may be mistyped or replaced, or its player deleted.',
  suspended: 'You are suspended on this server. Ask whoever runs it to lift that.',
  'not-a-player': 'You are only watching this match.',
  'not-your-turn': 'It is not your turn.',
  'card-not-in-hand': 'That card is no longer in your hand.',
  'illegal-move': 'That move is no longer legal, so it was not made.',
  'stale-move': 'That round had already ended, so the move was not made.',
  'version-conflict': 'The match had moved on, so the move was not made.',
  'match-not-started': 'The match has not started, so it can only be cancelled.',
  'match-over': 'The match is already over.',
  'match-not-over': 'The match is not over yet. Try again when it is.',
  'seat-taken': 'The match has begun. To leave it, resign.',
  'tournament-started': 'The tournament has already started.',
  'tournament-over': 'The tournament is over.',
  'already-entered': 'You have already joined this tournament.',
  'too-few-entrants': 'A tournament needs at least two players.',
  'game-fault':
    "The game's own code failed, so nothing was done. The server's log says why. If no move works, the match is called off.",
  'internal-error': 'Something went wrong on the server. Try again.',
  unavailable: 'The server is not available. Try again later.',
};

/**
 * A refusal in a player's words. Most of the API's own are for programmers, and name fields and
 * routes. Those of a limit or a game are kept, since only they say which it is.
 */
export function reasonOf(error: GemfallError): string {
  return lacksRules(error) ? error.message : (WORDS[error.code] ?? error.message);
}
