import { type Fault, isRefusal, jsonPointer, type Refusal } from '#match';
import { Field, List, Maybe, OneOf } from './fields.js';

/** Every refusal that the API gives, with its status and title. */
export const PROBLEMS = {
  'malformed-request': [400, 'The request cannot be read'],
  unauthenticated: [401, 'A valid token is needed'],
  forbidden: [403, 'The caller may not do this'],
  'not-a-player': [403, 'Only a player in a seat may do this'],
  suspended: [403, 'The player is suspended'],
  'not-found': [404, 'There is no such thing'],
  'not-your-turn': [409, "It is not the caller's turn"],
  'card-not-in-hand': [409, 'The card is not in hand'],
  'illegal-move': [409, 'The rules do not allow the move'],
  'stale-move': [409, 'The move is for another round'],
  'match-not-started': [409, 'The match has not started'],
  'match-over': [409, 'The match is over'],
  'match-not-over': [409, 'The match is not over'],
  'seat-taken': [409, 'The seat is taken'],
  'already-left': [409, 'The player has left the match'],
  'no-draw': [409, 'The match cannot be drawn by agreement'],
  'game-not-offered': [409, 'The server does not offer the game'],
  'already-paired': [409, 'The seek has been paired'],
  'already-offered': [409, 'A rematch is on offer on other terms'],
  'tournament-started': [409, 'The tournament has started'],
  'tournament-full': [409, 'The tournament is full'],
  'tournament-over': [409, 'The tournament is over'],
  'tournament-not-over': [409, 'The tournament is not over'],
  'too-few-entrants': [409, 'The tournament has too few entrants'],
  'already-entered': [409, 'The player has entered already'],
  'not-entered': [409, 'The player has not entered'],
  'identity-taken': [409, 'Another player has that identity'],
  'already-linked': [409, 'The player has another identity'],
  'version-conflict': [409, 'The match is at another version'],
  'too-large': [413, 'The request is too large'],
  'unsupported-media-type': [415, 'The body is not JSON'],
  'invalid-request': [422, 'The request is invalid'],
  'idempotency-key-reused': [422, 'The key was used for another request'],
  'upgrade-required': [426, 'The route is a WebSocket'],
  'rate-limited': [429, 'The caller is over a limit'],
  'internal-error': [500, 'The server failed'],
  'game-fault': [500, "The game's own code failed"],
  unavailable: [503, 'The server cannot answer now'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

const isProblemCode = (code: string): code is ProblemCode => Object.hasOwn(PROBLEMS, code);

const MOST_FAULTS = 50;

/** Ends a request with a problem document. The message is its `detail`, and says what to do. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: {
      readonly errors?: readonly { pointer: string; detail: string }[];
      readonly retryAfterSeconds?: number;
    } = {},
  ) {
    super(detail);
  }

  static from({ code, reason, faults, retryAfterSeconds }: Refusal): Problem {
    if (faults) return Problem.invalid(faults);
    // A code that only a game knows is some kind of illegal move.
    return new Problem(isProblemCode(code) ? code : 'illegal-move', reason, { retryAfterSeconds });
  }

  /** For a bad body or query. */
  static invalid(faults: readonly Fault[], whole = 'The body'): Problem {
    const errors = faults
      .slice(0, MOST_FAULTS)
      .map(({ path, detail }) => ({ pointer: jsonPointer(path), detail }));
    const first = errors.slice(0, 3).map(({ pointer, detail }) => `${pointer || whole} ${detail}`);
    return new Problem('invalid-request', `${first.join('; ')}.`, { errors });
  }

  static invalidField(name: string, detail: string): Problem {
    return Problem.invalid([{ path: name.split('.'), detail }]);
  }
}

/** Where a handler's answer meets HTTP: a refusal ends the request as a problem. */
export function accepted<T>(answer: T | Refusal): T {
  if (isRefusal(answer)) throw Problem.from(answer);
  return answer;
}

export class FieldError {
  @Field('A JSON Pointer into the body or the query.') declare pointer: string;
  @Field() declare detail: string;
}

/** RFC 9457. */
export class ProblemDocument {
  @Field() declare type: string;
  @Field() declare title: string;
  @Field() declare status: number;
  @Field('Says what to do.') declare detail: string;
  @OneOf(Object.keys(PROBLEMS)) declare code: ProblemCode;
  @Maybe() @List(FieldError, 'For a bad body or query.') errors?: readonly FieldError[];
}
