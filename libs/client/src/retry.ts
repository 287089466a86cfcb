// The one policy on failures: which are tried again, how often, and after how long a pause.
import pRetry from 'p-retry';
import { ConnectionError, GemfallError } from './errors.js';

/** The pause doubles from this, with jitter, so that clients do not all come back together. */
const FIRST_PAUSE_MS = 100;

/** How far each kind of work goes. A 500 may be a mishap or a lasting fault, so it has a count. */
const LIMITS = {
  /** Somebody waits for its answer. */
  request: { forMs: 60_000, retriesOf500: 3, longestPauseMs: 2000 },
  /** Nobody is there to try again. */
  unattended: { forMs: Infinity, retriesOf500: Infinity, longestPauseMs: 2000 },
  /** HTTP stands in meanwhile, and behind some proxies it will never open. */
  socket: { forMs: Infinity, retriesOf500: Infinity, longestPauseMs: 10_000 },
};

export interface RetryOptions {
  readonly signal?: AbortSignal;
  /** In place of the usual time. It counts from the first failure, which may follow a long wait. */
  readonly forMs?: number;
  /** Picks the refusals to throw at once although they might pass. */
  readonly giveUpOn?: (error: GemfallError) => boolean;
  /** Is told of each failure that will be tried again. */
  readonly onRetry?: (error: GemfallError | ConnectionError) => void;
}

/** True of a failure that may pass: a lost connection, a limit, an outage or the server's fault. */
export function isTransient(error: unknown): error is GemfallError | ConnectionError {
  // Rules are pure, so a game that has thrown would throw again.
  if (error instanceof GemfallError)
    return [429, 500, 503].includes(error.status) && error.code !== 'game-fault';
  return error instanceof ConnectionError;
}

export function retry<T>(
  kind: keyof typeof LIMITS,
  attempt: () => Promise<T>,
  { signal, giveUpOn, onRetry, forMs = LIMITS[kind].forMs }: RetryOptions,
): Promise<T> {
  const { retriesOf500, longestPauseMs } = LIMITS[kind];
  let end: number | undefined;
  let faults = 0;
  return pRetry(attempt, {
    retries: Infinity,
    minTimeout: FIRST_PAUSE_MS,
    maxTimeout: longestPauseMs,
    randomize: true,
    signal,
    async shouldRetry({ error }) {
      // A request that its caller gave up has not failed, so nobody is told of an outage.
      signal?.throwIfAborted();
      if (!isTransient(error)) return false;
      const refusal = error instanceof GemfallError ? error : undefined;
      if (refusal && giveUpOn?.(refusal)) return false;
      if (refusal?.status === 500 && ++faults > retriesOf500) return false;
      end ??= Date.now() + forMs;
      const askedMs = refusal?.retryAfterMs ?? 0;
      if (Date.now() + askedMs >= end) return false;
      onRetry?.(error);
      await pause(askedMs, signal);
      return true;
    },
  });
}

/**
 * Starts `work` again after each transient failure, until the signal is aborted. A request alone
 * soon gives up on a 500, and a bot or a live page has nobody to try again for it.
 */
export function keepTrying<T>(work: () => Promise<T>, options: RetryOptions = {}): Promise<T> {
  return retry('unattended', work, options);
}

/** Waits for so long, or until one of the signals is aborted. It never throws. */
export function pause(ms: number, ...signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, signals.some((signal) => signal?.aborted) ? 0 : ms);
    for (const signal of signals) signal?.addEventListener('abort', done);
  });
}
