import { EventEmitter, once } from 'node:events';
import type { AnyEvent } from '#client';

/** Observer pattern: hands each event of a stream to its observer, and knows how far it has got. */
export class EventFeed {
  /** Settles when the match is over, or the stream has failed for good. */
  readonly ended: Promise<void>;
  private readonly progress = new EventEmitter();

  constructor(
    events: AsyncIterable<AnyEvent>,
    private version: number,
    observer: (event: AnyEvent) => Promise<void>,
  ) {
    this.ended = (async () => {
      for await (const event of events) {
        await observer(event);
        this.version = event.version;
        this.progress.emit('event');
      }
    })();
    // A failure is reported to whoever next waits on the feed, if anyone does.
    this.ended.catch(() => null);
  }

  /** Waits until the observer has had every event up to a version. */
  async reach(version: number): Promise<void> {
    while (this.version < version) {
      const more = await Promise.race([once(this.progress, 'event'), this.ended]);
      if (!more) return;
    }
  }
}
