import { Watchdog } from './watchdog.js';

/** Longer than the longest `?wait=`. */
const LONGEST_SILENCE_MS = 40_000;

/**
 * The silence before each further copy. The short ones get through a browser's pool of six dead
 * connections, and the long ones let a slow server answer a copy.
 */
const SILENCES_MS = [2000, 1000, 1000, 1000, 1000, 2000, 4000, 8000];

/** True of a request that cannot take effect twice. A seek answers each withdrawal the same way. */
export const isRepeatable = ({ method, headers, url }: Request): boolean =>
  method === 'GET' ||
  headers.has('idempotency-key') ||
  (method === 'DELETE' && /\/v1\/seeks\/[^/]+$/.test(url));

/**
 * Sends a request and, while it is overdue, copies of it. The first outcome counts. A dead
 * connection cannot be told from a slow server, so the original is left open. Each copy ends the
 * one before it, which frees a place for a new connection.
 */
export async function sendWithCopies<T>(
  request: Request,
  send: (copy: Request) => Promise<T>,
): Promise<{ answer: T; overtaken: boolean }> {
  const waitMs = (Number(new URL(request.url).searchParams.get('wait')) || 0) * 1000;
  const silences = isRepeatable(request) ? [...SILENCES_MS] : [];
  const open: Watchdog[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let winner: Watchdog | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const sendOne = (): void => {
        const watchdog = new Watchdog(request.signal, LONGEST_SILENCE_MS);
        open.splice(1, 1, watchdog)[0]?.abort();
        // A browser's cache would queue a copy behind the original, for which it is still waiting.
        const init = { signal: watchdog.signal, cache: 'no-store' } as const;
        const outcome = send(new Request(request.clone(), init));
        outcome.then(
          (answer) => {
            if (!open.includes(watchdog)) return;
            winner ??= watchdog;
            resolve({ answer, overtaken: watchdog !== open[0] });
          },
          // The failure of a copy that was ended here says nothing.
          () => {
            if (open.includes(watchdog)) outcome.catch(reject);
          },
        );
        const silenceMs = silences.shift();
        if (silenceMs !== undefined) timer = setTimeout(sendOne, waitMs + silenceMs);
      };
      sendOne();
    });
  } finally {
    clearTimeout(timer);
    // The winner may be a stream, whose body is still to come.
    for (const watchdog of open) {
      if (watchdog === winner) watchdog.stop();
      else watchdog.abort();
    }
  }
}
