import { until } from './processes.mjs';

/** Reads a feed to its end. With several callers it asks each in turn. */
export async function readFeed(callers, query = {}) {
  const turns = [callers].flat();
  const events = [];
  for (let { after } = query, turn = 0; ; turn++) {
    const search = new URLSearchParams({ ...query, ...(after && { after }) });
    const { items, next } = await turns[turn % turns.length].ok('GET', `/v1/feed?${search}`);
    if (items.length === 0) return { events, next };
    events.push(...items);
    after = next;
  }
}

/** Waits until the feed has as many events as these matches' logs, and expects just those, in order. */
export async function expectWholeFeed(callers, matches, query = {}) {
  const [caller] = [callers].flat();
  const logs = await Promise.all(matches.map((match) => caller.events(match)));
  const feed = await until(async () => {
    const read = await readFeed(callers, query);
    return read.events.length >= logs.flat().length && read;
  });
  expect(matches.map(({ id }) => feed.events.filter(({ matchId }) => matchId === id))).toEqual(
    logs,
  );
  expect(feed.events).toHaveLength(logs.flat().length);
  return feed;
}
