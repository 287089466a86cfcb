import type { ProblemDocument } from './shapes.js';

/** The server refused a request. The message says what to do, and `code` is for programs. */
export class GemfallError extends Error {
  override readonly name = 'GemfallError';
  readonly code: ProblemDocument['code'];
  readonly status: number;

  constructor(
    readonly problem: ProblemDocument,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** No answer came from a Gemfall server. A command that ends this way may have taken effect. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}
