import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** The setting that lets a server deliver to these receivers. */
export const TO_LOOPBACK = { GEMFALL_WEBHOOK_ALLOW: '127.0.0.1/32' };

const started = [];

/** A webhook receiver on loopback. `answer` gives a status, or nothing if it answers itself or hangs. */
export async function startReceiver(answer = () => 204) {
  const receiver = { requests: [], answer };
  const server = createServer(async (request, response) => {
    const raw = await text(request).catch(() => null);
    if (raw === null) return;
    const { headers } = request;
    const received = {
      id: headers['webhook-id'],
      headers,
      raw,
      body: JSON.parse(raw),
      at: Date.now(),
    };
    receiver.requests.push(received);
    received.status = receiver.answer(received, response);
    if (received.status) response.writeHead(received.status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  started.push(server);
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}

export function stopReceivers() {
  for (const server of started.splice(0)) server.close().closeAllConnections();
}
