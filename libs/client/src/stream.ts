import { createParser } from 'eventsource-parser';
import { ConnectionError } from './errors.js';
import type { MatchEvent } from './shapes.js';
import type { Transport } from './transport.js';
import { Watchdog } from './watchdog.js';

export interface StreamOptions {
  /** Starts after this version. The default is 0: from the first event. */
  readonly after?: number;
  readonly signal?: AbortSignal;
}

interface Source {
  readonly url: string;
  readonly headers: Record<string, string>;
}

/** Every event of a match, once and in order, over as many connections as that takes. */
export async function* follow(
  transport: Transport,
  source: Source,
  { after = 0, signal }: StreamOptions,
): AsyncGenerator<MatchEvent, void> {
  for (;;) {
    // A connection counts as made only once something has come through it. So one that keeps
    // closing at once is a failure like any other, with growing pauses and an end.
    const { batches, first } = await transport.persist(async () => {
      const batches = connect(transport, `${source.url}?after=${after}`, source.headers, signal);
      const { done, value } = await batches.next();
      if (done && value === 'cut') throw new ConnectionError(`No stream came from ${source.url}.`);
      return { batches, first: done ? null : value };
    }, signal);
    if (first === null) return;

    try {
      for (
        let batch: MatchEvent[] | Ending = first;
        Array.isArray(batch);
        batch = (await batches.next()).value
      ) {
        for (const event of batch) {
          after = event.version;
          yield event;
          if (event.type === 'MatchEnded' || event.type === 'MatchCancelled') return;
        }
      }
    } finally {
      await batches.return('cut');
    }
  }
}

/** `over` is the server's 204: the match's last event has been read. */
type Ending = 'over' | 'cut';

/** One connection: for each piece that arrives, the events that it completes. */
async function* connect(
  transport: Transport,
  url: string,
  headers: Source['headers'],
  signal: AbortSignal | undefined,
): AsyncGenerator<MatchEvent[], Ending> {
  const watchdog = new Watchdog(signal);
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  const hangUp = (): void => void reader?.cancel().catch(() => null);
  // Once the request has been garbage-collected, its signal no longer reaches the body.
  watchdog.signal.addEventListener('abort', hangUp);
  try {
    const response = await transport.open(new Request(url, { headers, signal: watchdog.signal }));
    if (response.status === 204) return 'over';
    reader = response.body?.getReader();
    if (!response.headers.get('content-type')?.startsWith('text/event-stream')) return 'cut';

    const events: MatchEvent[] = [];
    const parser = createParser({
      onEvent: ({ data }) => events.push(JSON.parse(data) as MatchEvent),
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
    watchdog.stop();
    hangUp();
  }
}
