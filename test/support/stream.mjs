import { createParser } from 'eventsource-parser';
import { until } from './processes.mjs';

/** One connection to a match's stream, which collects what it is sent. */
export async function openStream(caller, { id }, { query = '', headers, onEvent } = {}) {
  const hangUp = new AbortController();
  const path = `/v1/matches/${id}/stream${query}`;
  const response = await caller.fetch('GET', path, undefined, { headers, signal: hangUp.signal });
  const frames = [];
  const stream = {
    status: response.status,
    frames,
    get events() {
      return frames.map(({ data }) => JSON.parse(data));
    },
    reaches: (version) => until(() => Number(frames.at(-1)?.id) >= version),
    close: () => hangUp.abort(),
  };
  const parser = createParser({ onEvent: onEvent ?? ((frame) => frames.push(frame)) });
  /** How it ended: `closed` by the server, or `cut`. */
  stream.ended = (async () => {
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? [])
      parser.feed(text);
  })().then(
    () => 'closed',
    () => 'cut',
  );
  return stream;
}
