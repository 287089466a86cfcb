import type { ServerResponse } from 'node:http';
import type { EventView } from '#match';

/** A reader that takes nothing for this long is dropped. It can resume from its last event. */
const DRAIN_PATIENCE_MS = 10_000;
/** A stream shows a sign of life after this long with nothing to send. */
const KEEP_ALIVE_MS = 15_000;

/** Server-sent events over one response. It never holds more than one batch in memory. */
export class SseResponse {
  private keepAlive: NodeJS.Timeout | undefined;

  constructor(
    private readonly response: ServerResponse,
    private readonly patienceMs = DRAIN_PATIENCE_MS,
  ) {}

  begin(): void {
    this.response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store',
      // Keeps nginx from holding events back.
      'x-accel-buffering': 'no',
    });
    this.response.flushHeaders();
    this.keepAlive = setInterval(() => void this.write(': keep-alive\n\n'), KEEP_ALIVE_MS).unref();
  }

  send(events: readonly EventView[]): Promise<void> {
    const frames = events.map(
      (event) => `id: ${event.version}\nevent: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
    );
    this.keepAlive?.refresh();
    return this.write(frames.join(''));
  }

  end(): void {
    clearInterval(this.keepAlive);
    this.response.end();
  }

  private async write(text: string): Promise<void> {
    if (this.response.write(text) || this.response.destroyed) return;
    const { response } = this;
    const timer = setTimeout(() => response.destroy(), this.patienceMs);
    await new Promise<void>((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        response.off('drain', done).off('close', done);
        resolve();
      };
      response.on('drain', done).on('close', done);
    });
  }
}
