import { createParser } from 'eventsource-parser';
import { ConnectionError } from './errors.js';
import type { AnyEvent } from './shapes.js';
import { type Transport, Watchdog } from './transport.js';

/** The server sends a comment after 15 seconds with no event. */
const LONGEST_SILENCE_MS = 20_000;

export interface StreamOptions {
  /** Starts after this version. The default is 0: from the first event. */
  readonly after?: number;
  readonly signal?: AbortSignal;
}

/** `over` says that the match's last event has been read. */
type Ending = 'over' | 'cut';

/** One connection of either kind: for each piece that arrives, the events that it completes. */
export type EventBatches = AsyncGenerator<readonly AnyEvent[], Ending>;

export const isLast = ({ type }: Pick<AnyEvent, 'type'>): boolean =>
  type === 'MatchEnded' || type === 'MatchCancelled';

/** Every event of a match, once and in order, over as many connections as that takes. */
export async function* follow(
  transport: Transport,
  url: string,
  connect: (after: number) => EventBatches,
  { after = 0, signal }: StreamOptions,
): AsyncGenerator<AnyEvent, void> {
  for (;;) {
    // A connection counts as made only once something has come through it. So one that keeps
    // closing at once is a failure like any other, with growing pauses and an end.
    const { batches, first } = await transport.persist(async () => {
      const batches = connect(after);
      const { value: first } = await batches.next();
      if (first === 'cut') throw new ConnectionError(`No stream came from ${url}.`);
      return { batches, first };
    }, signal);

    try {
      let batch: readonly AnyEvent[] | Ending = first;
      for (; typeof batch !== 'string'; batch = (await batches.next()).value) {
        for (const event of batch) {
          after = event.version;
          yield event;
          if (isLast(event)) return;
        }
      }
      if (batch === 'over') return;
    } finally {
      await batches.return('cut');
    }
  }
}

/** One connection to the event stream. */
export async function* eventStream(
  transport: Transport,
  url: string,
  headers: Record<string, string>,
  signal: AbortSignal | undefined,
): EventBatches {
  const watchdog = new Watchdog(signal, LONGEST_SILENCE_MS);
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  const hangUp = (): void => void reader?.cancel().catch(() => null);
  // Once the request has been garbage-collected, its signal no longer reaches the body.
  watchdog.signal.addEventListener('abort', hangUp);
  try {
    const response = await transport.open(new Request(url, { headers, signal: watchdog.signal }));
    if (response.status === 204) return 'over';
    reader = response.body?.getReader();
    if (!response.headers.get('content-type')?.startsWith('text/event-stream')) return 'cut';
    transport.onDeadConnection.add(watchdog.abort);

    const events: AnyEvent[] = [];
    const parser = createParser({
      onEvent: ({ data }) => events.push(JSON.parse(data) as AnyEvent),
    });
    const decoder = new TextDecoder();
    for (;;) {
      const chunk = await reader?.read().catch(() => null);
      if (!chunk || chunk.done) return 'cut';
      watchdog.heard();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield events.splice(0);
    }
  } finally {
    transport.onDeadConnection.delete(watchdog.abort);
    watchdog.stop();
    hangUp();
  }
}
