import { GemfallError } from 'gemfall/client';
import { isUpToTheGame } from '../ui/refusal.js';

const RETRY_MS = 2000;

/** Waits for so long, or until one of the signals is aborted. */
export function pause(ms: number, ...signals: AbortSignal[]): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, signals.some(({ aborted }) => aborted) ? 0 : ms);
    for (const signal of signals) signal.addEventListener('abort', done);
  });
}

/** Outlasts a fault of the server, on which the client soon gives up, so that the table stays. */
export async function despiteFaults<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof GemfallError) || error.status < 500 || isUpToTheGame(error))
        throw error;
      await pause(RETRY_MS, signal);
    }
  }
}
