import type { QueryOf } from './shapes.js';
import type { Abortable } from './transport.js';

export interface FeedOptions extends Abortable, Omit<QueryOf<'readFeed'>, 'types'> {
  readonly types?: readonly string[];
}

/** Store `next` together with what you made of `items`, and give it as `after` to go on. */
export interface FeedPage<Event> {
  readonly items: readonly Event[];
  readonly next: string;
}

/** Each page that has events: for ever, or with `wait: 0` until the end of the feed. */
export async function* followFeed<Event>(
  read: (options: FeedOptions) => Promise<FeedPage<Event>>,
  { after, wait = 30, ...options }: FeedOptions,
): AsyncGenerator<FeedPage<Event>, void> {
  for (;;) {
    // A held request may be sent again, by when `now` would have come to mean a later place.
    const page = await read({ ...options, after, wait: after === 'now' ? 0 : wait });
    after = page.next;
    if (page.items.length > 0) yield page;
    else if (wait === 0) return;
  }
}
