const DAY_SECONDS = 86_400;

/** The waits between attempts that Standard Webhooks suggests: 5 seconds, up to a day. */
export const DEFAULT_WAITS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, DAY_SECONDS];

/**
 * Seconds until the next attempt, or null when the schedule has run out. `jitter`, from 0 to 1,
 * adds up to a tenth, so that deliveries which failed together do not return together.
 */
export function nextWait(
  waits: readonly number[],
  failures: number,
  askedSeconds: number,
  jitter: number,
): number | null {
  const planned = waits[failures - 1];
  if (planned === undefined) return null;
  return Math.max(planned * (1 + jitter / 10), Math.min(askedSeconds, DAY_SECONDS));
}

/** `Retry-After` is a number of seconds or a date. Anything else asks for nothing. */
export function secondsAsked(retryAfter: string | undefined, now: number): number {
  if (retryAfter === undefined) return 0;
  return /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : Math.max(0, (Date.parse(retryAfter) - now) / 1000) || 0;
}
