import { ConnectionError } from './errors.js';
import type { Schemas } from './shapes.js';
import { type Transport, Watchdog } from './transport.js';

const LONGEST_SILENCE_MS = 60_000;

/** The lines of a bulk export, read only as fast as they are taken. One that is cut off throws. */
export async function* readExports(
  transport: Transport,
  request: Request,
  signal: AbortSignal | undefined,
): AsyncGenerator<Schemas['MatchExport'], void> {
  const { body, headers } = await transport.persist(() => transport.open(request), signal);
  if (!body || !headers.get('content-type')?.startsWith('application/x-ndjson'))
    throw new ConnectionError(`No exports came from ${request.url}.`);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    let begun = '';
    for (let text; (text = await readOn(reader, signal)) !== undefined;) {
      const [first = '', ...others] = text.split('\n');
      const lines = [begun + first, ...others];
      begun = lines.pop() ?? '';
      for (const line of lines) yield JSON.parse(line) as Schemas['MatchExport'];
    }
    if (begun !== '') throw cutOff();
  } finally {
    await reader.cancel().catch(() => null);
  }
}

const cutOff = (cause?: unknown): ConnectionError =>
  new ConnectionError('The export was cut off, so it is not complete. Ask for it again.', {
    cause,
  });

/** Silence is timed only while text is awaited, since the caller may take its time over a line. */
async function readOn(
  reader: ReadableStreamDefaultReader<string>,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  signal?.throwIfAborted();
  const watchdog = new Watchdog(signal, LONGEST_SILENCE_MS);
  watchdog.signal.addEventListener('abort', () => void reader.cancel().catch(() => null));
  try {
    const { value } = await reader.read();
    watchdog.signal.throwIfAborted();
    return value;
  } catch (cause) {
    signal?.throwIfAborted();
    throw cutOff(cause);
  } finally {
    watchdog.stop();
  }
}
