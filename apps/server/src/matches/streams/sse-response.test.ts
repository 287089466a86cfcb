import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { SseResponse } from './sse-response.js';

it('holds no more than one batch for a reader that takes nothing, and then drops it', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const reader = connect(server.address().port, '127.0.0.1').pause();
  reader.write('GET / HTTP/1.1\r\nhost: localhost\r\n\r\n');
  const [, response] = await once(server, 'request');

  const out = new SseResponse(response, 100);
  out.begin();
  const batch = [{ version: 1, type: 'Large', data: { text: 'x'.repeat(100_000) } }];
  let mostHeld = 0;
  for (let sent = 0; sent < 1000 && !response.destroyed; sent++) {
    const sending = out.send(batch);
    mostHeld = Math.max(mostHeld, response.writableLength);
    await sending;
  }
  expect([response.destroyed, mostHeld < 200_000]).toEqual([true, true]);
  reader.destroy();
  server.close();
});
