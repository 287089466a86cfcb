import { configure } from 'safe-stable-stringify';
import { hmacHex, sha256Hex } from '#sha256';
import type { LoggedEvent } from './events.js';

/** Binds the server to a seed without revealing it. */
export function commitmentTo(seed: string): string {
  // Without the prefix, the commitment to a long seed would be the very key that HMAC derives.
  return sha256Hex(`gemfall/commit/${seed}`);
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
  return hmacHex(seed, `gemfall/chain/${previousHash}${json}`);
}

/** An event with its hash. */
export function sealed(
  seed: string,
  previousHash: string,
  event: Omit<LoggedEvent, 'hash'>,
): LoggedEvent {
  const { matchId, version, step, type, at, data } = event;
  return { matchId, version, step, type, at, data, hash: hashEvent(seed, previousHash, event) };
}

/** The version of the first event that does not follow from those before it, or null. */
export function firstBrokenLink(seed: string, log: readonly LoggedEvent[]): number | null {
  const broken = log.find(
    (event, index) => event.hash !== hashEvent(seed, log[index - 1]?.hash ?? '', event),
  );
  return broken?.version ?? null;
}

const sortedJson = configure({ deterministic: true, circularValue: TypeError });

/** RFC 8785, which is JavaScript's own JSON with the keys sorted by their UTF-16 code units. */
export function canonicalJson(value: unknown): string {
  return sortedJson(value) ?? '';
}
