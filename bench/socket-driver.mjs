// Plays over one socket for each player. A move is done when it has been answered, and its step has
// been pushed to both players, who each apply its patch to the whole match. Matches are made over REST.
import { once } from 'node:events';
import { request } from 'undici';
import WebSocket from 'ws';
import { applyPatch } from '../dist/libs/client/src/socket/apply-patch.js';
import { signUp } from '../test/support/http.mjs';

const SIGN_UPS_AT_ONCE = 32;

/** A player who follows all their matches, and plays one at a time. Any refusal ends the benchmark. */
async function connect(server, patches) {
  const { id, token } = await signUp(server);
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/v1/socket`);
  const heard = { match: undefined, done: undefined };
  let wake = () => {};
  socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    if (message.type === 'problem') throw new Error(`${frame}`);
    heard.match = message.match ?? heard.match;
    if (message.patch && !applyPatch(heard.match, message.patch)) throw new Error(`${frame}`);
    if (message.type === 'done') heard.done = message;
    wake();
  });
  socket.on('close', (code, reason) => {
    throw new Error(`A socket was closed: ${code} ${reason}`);
  });
  async function until(condition) {
    while (!condition()) await new Promise((resolve) => (wake = resolve));
  }

  let asked = 0;
  const player = {
    id,
    heard,
    async ask(message) {
      const ref = `${++asked}`;
      socket.send(JSON.stringify({ ...message, ref }));
      await until(() => heard.done?.ref === ref);
      return heard.done;
    },
    reach: (matchId, version) =>
      until(() => heard.match?.id === matchId && heard.match.version >= version),
    async post(path, body = {}) {
      const answer = await request(`${server.url}/v1/matches${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (answer.statusCode >= 300) throw new Error(await answer.body.text());
      return answer.body.json();
    },
    close: () => socket.removeAllListeners().terminate(),
  };
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token }));
  await player.ask({ type: 'watch', scope: 'mine', patches });
  return player;
}

/** The second seat of each table connects to `other`. Close the driver before its server stops. */
export async function socketDriver(
  server,
  { other = server, tables = 32, game = 'gwent', patches = true } = {},
) {
  const pairs = [];
  while (pairs.length < tables) {
    const length = Math.min(SIGN_UPS_AT_ONCE, tables - pairs.length);
    const pair = () => Promise.all([server, other].map((one) => connect(one, patches)));
    pairs.push(...(await Promise.all(Array.from({ length }, pair))));
  }

  async function playMatch(table, report) {
    const seats = pairs[table];
    const { id } = await seats[0].post('', { game, opponent: { type: 'player', id: seats[1].id } });
    async function pushed({ version }) {
      for (const seat of seats) await seat.reach(id, version);
    }
    const isOver = () => seats[0].heard.match.status !== 'playing';
    await pushed(await seats[1].post(`/${id}/join`));

    while (!isOver()) {
      const mover = seats[seats[0].heard.match.toMove[0]];
      const { legalMoves } = mover.heard.match;
      const move = legalMoves[Math.floor(Math.random() * legalMoves.length)];
      const sent = performance.now();
      await pushed(await mover.ask({ type: 'move', matchId: id, move }));
      if ((await report(performance.now() - sent)) || isOver()) continue;
      await pushed(await seats[0].post(`/${id}/resign`));
    }
  }
  return Object.assign(playMatch, {
    tables,
    servers: [...new Set([server, other])],
    close: () => pairs.flat().forEach((one) => one.close()),
  });
}
