// Those who hear of every match. They keep only hashes, so that a long run stays small.
import { startReceiver } from '../receiver.mjs';
import { WAIT_SECONDS } from './route.mjs';

/** Follows the feed from its first event. `hashes` has what it was given, by match and in order. */
export function followFeed(route, caller) {
  let stopped = false;
  const reader = { hashes: new Map(), count: 0 };
  const reading = (async () => {
    for (let after = '', dry = false; !dry;) {
      const path = `/v1/feed?wait=${WAIT_SECONDS}${after}`;
      const { items, next } = await route.insist(caller, 'GET', path);
      for (const { matchId, hash } of items)
        reader.hashes.set(matchId, [...(reader.hashes.get(matchId) ?? []), hash]);
      reader.count += items.length;
      after = `&after=${encodeURIComponent(next)}`;
      dry = stopped && items.length === 0;
    }
  })().catch((error) => route.failures.push({ status: error.message }));
  /** Reads on until the feed has no more. */
  reader.stop = () => {
    stopped = true;
    return reading;
  };
  return reader;
}

/** Gives the operator a webhook, and the set of the hashes of the events that reach it. */
export async function receiveWebhooks(operator) {
  const arrived = new Set();
  const receiver = await startReceiver(({ body }) => {
    arrived.add(body.data.hash);
    receiver.requests.length = 0;
    return 204;
  });
  await operator.ok('POST', '/v1/webhooks', { url: receiver.url });
  return arrived;
}
