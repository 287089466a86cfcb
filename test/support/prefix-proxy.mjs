import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

/** Serves a server under /club/gemfall/ and nothing else, adding these headers to each request. */
export async function startPrefixProxy(server, added = {}, { upgrades = false } = {}) {
  const prefix = '/club/gemfall';
  const proxy = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    const { method, url, headers } = request;
    // As nginx does unless it is told otherwise.
    if (headers.upgrade) headers.connection = 'close';
    delete headers.upgrade;
    const options = { method, path: url.slice(prefix.length), headers: { ...headers, ...added } };
    const onward = forward(server.url, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }).listen(0, '127.0.0.1');
  if (upgrades)
    proxy.on('upgrade', ({ url, headers }, near) => {
      if (!url.startsWith(`${prefix}/`)) return near.destroy();
      const far = connect(new URL(server.url).port, '127.0.0.1');
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      far.write(`GET ${url.slice(prefix.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
      pipeline(near, far, near, () => null);
    });
  await once(proxy, 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}${prefix}`,
    stop: () => proxy.close().closeAllConnections(),
  };
}
