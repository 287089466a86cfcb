import { createParser } from 'eventsource-parser';
import type { MatchEvent } from './shapes.js';
import { pause, type Transport } from './transport.js';
import { Watchdog } from './watchdog.js';

const RECONNECT_PAUSE_MS = 200;

export interface StreamOptions {
  /** Starts after this version. The default is 0: from the first event. */
  readonly after?: number;
  readonly signal?: AbortSignal;
}

/** Every event of a match, once and in order, over as many connections as that takes. */
export async function* follow(
  transport: Transport,
  source: { url: string; headers: Record<string, string> },
  { after = 0, signal }: StreamOptions,
): AsyncGenerator<MatchEvent, void> {
  for (;;) {
    const { response, watchdog } = await transport.persist(async () => {
      const watchdog = new Watchdog(signal);
      const init = { headers: source.headers, signal: watchdog.signal };
      try {
        const request = new Request(`${source.url}?after=${after}`, init);
        return { response: await transport.open(request), watchdog };
      } catch (error) {
        watchdog.stop();
        throw error;
      }
    }, signal);

    try {
      // A 204 has no body, and means that the match's last event has been read.
      if (response.status === 204 || !response.body) return;
      for await (const event of eventsIn(response.body, watchdog)) {
        after = event.version;
        yield event;
        if (event.type === 'MatchEnded' || event.type === 'MatchCancelled') return;
      }
    } finally {
      watchdog.stop();
    }
    await pause(RECONNECT_PAUSE_MS, signal);
  }
}

/** Ends with the connection, however that ends. Half an event is never given out. */
async function* eventsIn(
  body: ReadableStream<Uint8Array>,
  watchdog: Watchdog,
): AsyncGenerator<MatchEvent, void> {
  const events: MatchEvent[] = [];
  const parser = createParser({
    onEvent: ({ data }) => events.push(JSON.parse(data) as MatchEvent),
  });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  try {
    for (;;) {
      const chunk = await reader.read().catch(() => null);
      if (!chunk || chunk.done) return;
      watchdog.heard();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* events.splice(0);
    }
  } finally {
    await reader.cancel().catch(() => null);
  }
}
