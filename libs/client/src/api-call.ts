// What the methods for the API's routes share: a command's key, and an answer's body.
import { GemfallError } from './errors.js';
import type { Abortable } from './transport.js';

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

export interface Keyed extends Abortable {
  /** Made up for each call unless given. Give one to repeat a command after your own restart. */
  readonly idempotencyKey?: string;
}

export function keyed({
  idempotencyKey = randomText(),
  signal,
}: Keyed): Abortable & { headers: { 'idempotency-key': string } } {
  return { headers: { 'idempotency-key': idempotencyKey }, signal };
}

/** 128 bits that nobody can guess. `crypto.randomUUID` is missing from a page on plain HTTP. */
export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
