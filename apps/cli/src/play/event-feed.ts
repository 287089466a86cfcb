import { EventEmitter, once } from 'node:events';
import type { AnyEvent } from '#client';

/** Observer pattern: hands each event of a stream to its observer, and knows how far it has got. */
export class EventFeed {
  /** Settles when the match is over, or the stream has failed for good. */
  readonly ended: Promise<void>;
  private readonly progress = new EventEmitter().setMaxListeners(0);
  private readonly seen: AnyEvent[] = [];

  constructor(
    events: AsyncIterable<AnyEvent>,
    private version: number,
    observer: (event: AnyEvent) => Promise<void>,
  ) {
    this.ended = (async () => {
      for await (const event of events) {
        await observer(event);
        this.seen.push(event);
        this.version = event.version;
        this.progress.emit('event');
      }
    })();
    // A failure is reported to whoever next waits on the feed, if anyone does.
    this.ended.catch(() => null);
  }

  /** Waits until the observer has had every event up to a version. */
  reach(version: number): Promise<void> {
    return this.until(() => this.version >= version);
  }

  /** Waits until the observer has had an event after a version that passes a test. */
  find(after: number, test: (event: AnyEvent) => boolean, signal: AbortSignal): Promise<void> {
    return this.until(
      () => this.seen.some((event) => event.version > after && test(event)),
      signal,
    );
  }

  private async until(holds: () => boolean, signal?: AbortSignal): Promise<void> {
    while (!holds()) {
      const more = await Promise.race([once(this.progress, 'event', { signal }), this.ended]);
      if (!more) return;
    }
  }
}
