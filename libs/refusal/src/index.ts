/** One thing that is wrong with some JSON: where, and what. */
export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly detail: string;
}

/** The answer to something that is not allowed. It is returned, never thrown. */
export interface Refusal {
  readonly refused: true;
  /** For programs. A game may have codes of its own. */
  readonly code: string;
  /** Says what to do instead. Whoever was refused reads it, so it holds no secret. */
  readonly reason: string;
  /** For bad input: each thing that is wrong with it. */
  readonly faults?: readonly Fault[];
  readonly retryAfterSeconds?: number;
}

export function refusal(code: string, reason: string): Refusal {
  return { refused: true, code, reason };
}

export function invalid(faults: readonly Fault[]): Refusal {
  return { ...refusal('invalid-request', 'The request is invalid.'), faults };
}

/** `name` may be a path, with dots. */
export function invalidField(name: string, detail: string): Refusal {
  return invalid([{ path: name.split('.'), detail }]);
}

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === 'object' && answer !== null && 'refused' in answer;
}
