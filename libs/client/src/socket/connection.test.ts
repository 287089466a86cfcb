import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { SocketConnection } from './connection.js';

const STEP = { type: 'step', matchId: 'm', events: [] };
const WHOLE = { ...STEP, match: { version: 1 } };
const PATCH = { ...STEP, patch: [{ op: 'replace', path: '/version', value: 2 }] };

/** The versions that a listener hears if the server answers an unwatch so, and then sends a patch. */
async function heardAfter(answer) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  server.on('connection', (socket) => {
    socket.on('message', (text) => {
      const { type, ref } = JSON.parse(text);
      const replies =
        type === 'hello' ? [{ type: 'welcome' }, WHOLE] : [PATCH, { ...answer, ref }, PATCH];
      for (const reply of replies) socket.send(JSON.stringify(reply));
      if (type !== 'hello') socket.close();
    });
  });
  const connection = new SocketConnection();
  const heard = [];
  await new Promise((closed) => {
    connection.listeners.add((message) => {
      if (message === null) closed();
      else if (message.match && heard.push(message.match.version) === 1)
        connection.send({ type: 'unwatch', matchId: 'm' });
    });
    connection.dial(`http://127.0.0.1:${server.address().port}`, undefined);
  });
  server.close();
  return heard;
}

it('goes on applying the patches of a match whose unwatch was refused', async () => {
  expect(await heardAfter({ type: 'problem', problem: { status: 429 } })).toEqual([1, 2, 2]);
});

it('forgets a match once its unwatch is done, and no sooner', async () => {
  expect(await heardAfter({ type: 'done' })).toEqual([1, 2]);
});
