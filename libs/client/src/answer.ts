import { GemfallError } from './errors.js';

/**
 * The transport has thrown for any answer but a success, so the body is there. openapi-fetch's own
 * type for it loses tuples, so each method names the schema instead.
 */
export async function body<T>(answer: Promise<{ data?: unknown }>): Promise<T> {
  return (await answer).data as T;
}

/** Null in place of a 404. */
export function unlessMissing<T>(answer: Promise<T>): Promise<T | null> {
  return answer.catch((error: unknown) => {
    if (error instanceof GemfallError && error.code === 'not-found') return null;
    throw error;
  });
}
