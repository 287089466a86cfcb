// A TCP proxy whose connections can die without a word, as they do when a phone changes network.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function swallowingProxy(server) {
  const links = new Set();
  const listener = createServer((near) => {
    const far = connect(new URL(server.url).port, '127.0.0.1');
    const link = { near, dead: false, deaf: false, request: '' };
    links.add(link);
    near.on('data', (bytes) => {
      const text = bytes.toString('latin1');
      if (/^(GET|POST) /.test(text)) proxy.requests.push((link.request = text.split('\r')[0]));
      link.dead ||= proxy.swallows(link.request);
      if (!link.dead) far.write(bytes);
    });
    far.on('data', (bytes) => link.dead || link.deaf || near.write(bytes));
    near.on('error', () => {}).on('close', () => links.delete(link) && far.destroy());
    far.on('error', () => {}).on('close', () => link.dead || near.end());
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const matching = (pattern) => [...links].filter(({ request }) => pattern.test(request));
  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}`,
    /** The first line of each request, swallowed or not. */
    requests: [],
    /** Says of a request's first line whether its connection dies there. */
    swallows: () => false,
    /** Kills the open connections, or those whose last request matches. Gives how many died. */
    kill(pattern = /^/) {
      return matching(pattern).map((link) => (link.dead = true)).length;
    },
    /** As `kill`, but only what the server sends is lost. */
    deafen(pattern) {
      return matching(pattern).map((link) => (link.deaf = true)).length;
    },
    /** How many connections are open whose last request matches. */
    open: (pattern) => matching(pattern).length,
    close() {
      for (const { near } of links) near.destroy();
      listener.close();
    },
  };
  return proxy;
}
