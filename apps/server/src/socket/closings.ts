import { type Problem, PROBLEMS } from '../http/problem.js';

/** Why the server ends a socket. A code from 4000 up is 4000 and the HTTP status of the same meaning. */
export interface Closing {
  readonly code: number;
  readonly reason: string;
}

export const STOPPING: Closing = { code: 1001, reason: 'stopping' };
export const NO_HELLO: Closing = { code: 4408, reason: 'no-hello' };
export const SILENT: Closing = { code: 4408, reason: 'silent' };
export const SLOW_READER: Closing = { code: 4408, reason: 'slow-reader' };

export function closingFor({ code }: Problem): Closing {
  return { code: 4000 + PROBLEMS[code][0], reason: code };
}
