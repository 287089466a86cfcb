import { useEffect, useState } from 'preact/hooks';
import { isTransient, pause } from 'gemfall/client';
import { usePlayerChanges } from '../identity/use-identity.js';
import { reasonOf } from './refusal.js';
import type { Loaded } from './use-load.js';

interface Polling<T> {
  /** Gives one answer or, from requests that the server holds, one after each change. */
  readonly read: (signal: AbortSignal) => Promise<T> | AsyncIterable<T>;
  /** Counted from the end of a read, so that a slow one is not dropped for the next. */
  readonly everyMs?: number | undefined;
  /** Picks an answer after which there is nothing more to ask. */
  readonly until?: (value: T) => boolean;
}

export interface Polled<T> extends Loaded<T> {
  /** The refusal that ended the polling. */
  readonly refusal?: unknown;
}

/**
 * Reads again and again, and starts afresh when an input or this browser's player changes. Through
 * a transient failure the last value stays on show. Any other failure ends the polling.
 */
export function usePolling<T>(
  { read, everyMs = 4000, until }: Polling<T>,
  inputs: readonly unknown[],
): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  const changes = usePlayerChanges();

  /** True if it should read again. */
  async function readOnce(signal: AbortSignal): Promise<boolean> {
    try {
      const answers = read(signal);
      for await (const value of Symbol.asyncIterator in answers ? answers : [await answers]) {
        signal.throwIfAborted();
        setPolled({ value });
        if (until?.(value)) return false;
      }
      return true;
    } catch (failure) {
      if (signal.aborted) return false;
      const [error, goesOn] = [reasonOf(failure), isTransient(failure)];
      setPolled(({ value }) => (goesOn ? { value, error } : { error, refusal: failure }));
      return goesOn;
    }
  }

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    void (async () => {
      while (!signal.aborted && (await readOnce(signal))) await pause(everyMs, signal);
    })();
    return () => leaving.abort();
  }, [...inputs, changes, everyMs]);
  return polled;
}
