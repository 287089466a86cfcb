import { once } from 'node:events';
import { createServer, request as pass } from 'node:http';
import { text } from 'node:stream/consumers';

/**
 * Stands between a client and a server. `lie(request, forward)` gives each answer, as
 * `{status, body}`, and `asked` lists the requests. It passes no socket, and pages and streams
 * only with `pages`, and then unchanged.
 */
export async function startLyingProxy(server, { pages = false } = {}) {
  const honest = (request, forward) => forward(request);
  const forward = async ({ method, path, headers, body }, to = server) => {
    const answer = await fetch(to.url + path, { method, headers, body: JSON.stringify(body) });
    return { status: answer.status, body: await answer.json() };
  };
  const listener = createServer(async (incoming, response) => {
    if (pages && !/^\/(v1|\.well-known)\/(?!.*\/stream)/.test(incoming.url))
      return passOn(server, incoming, response);
    const [{ method, url: path }, sent] = [incoming, await text(incoming)];
    const headers = Object.entries(incoming.headers).filter(([name]) =>
      ['authorization', 'content-type', 'idempotency-key'].includes(name),
    );
    const route = `${method} ${path.split('?')[0].replace(/[\da-f-]{36}/, ':id')}`;
    const request = { method, path, route, headers, body: sent ? JSON.parse(sent) : undefined };
    proxy.asked.push(request);
    try {
      const { status, body } = await proxy.lie(request, forward);
      const type = status < 400 ? 'application/json' : 'application/problem+json';
      response.writeHead(status, { 'content-type': type }).end(JSON.stringify(body));
    } catch {
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}`,
    asked: [],
    lie: honest,
    /** Lies on one route, such as `POST /v1/matches/:id/join`, and on those that it lied on before. */
    on(route, lie) {
      const others = proxy.lie;
      proxy.lie = (request, onward) => (request.route === route ? lie : others)(request, onward);
    },
    /** Changes the body of each answer on a route. */
    rewrite(route, change) {
      proxy.on(route, async (request, onward) => {
        const answer = await onward(request);
        return { ...answer, body: await change(answer.body) };
      });
    },
    sent: (route) => proxy.asked.filter((request) => request.route === route),
    reset: () => Object.assign(proxy, { asked: [], lie: honest }),
    stop: () => listener.close().closeAllConnections(),
  };
  return proxy;
}

function passOn(server, { url: path, headers }, response) {
  const onward = pass(server.url, { path, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  onward.on('error', () => response.destroy()).end();
  response.on('close', () => onward.destroy());
}
