import { createHash, createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { LoggedEvent } from './events.js';

/** Binds the server to a seed without revealing it. */
export function commitmentTo(seed: string): string {
  // Without the prefix, the commitment to a long seed would be the very key that HMAC derives.
  return createHash('sha256').update(`gemfall/commit/${seed}`).digest('hex');
}

/**
 * Links an event to all before it. The seed is the key, so that nobody can find a hidden move by
 * hashing each move that it might have been.
 */
export function hashEvent(
  seed: string,
  previousHash: string,
  { matchId, version, step, type, at, data }: Omit<LoggedEvent, 'hash'>,
): string {
  const json = canonicalJson({ matchId, version, step, type, at, data });
  return createHmac('sha256', seed).update(`gemfall/chain/${previousHash}${json}`).digest('hex');
}

/** RFC 8785: equal values give equal text, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? '';
}
