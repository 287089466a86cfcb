// Playing and following a match over a socket, which is opened again whenever it closes.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import jsonPatch from 'fast-json-patch';
import { PlainSocket } from '../socket.mjs';
import { HANG_MS } from './route.mjs';

/** An answer with the status that REST would give it, or `hung`, or `unreachable`. */
function statusOf(socket, answer) {
  let timer;
  return new Promise((resolve) => {
    timer = setTimeout(() => resolve({ status: 'hung' }), HANG_MS);
    answer.then(
      (body) => resolve({ status: body?.problem?.status ?? 200, body }),
      () => resolve({ status: socket.closing?.startsWith('4503') ? 503 : 'unreachable' }),
    );
  }).finally(() => clearTimeout(timer));
}

/** As `playOverRest`. It also adds the versions that its sockets sent to `match.heard`. */
export async function playOverSocket(route, player, { id: matchId, heard }, answered) {
  const versions = [];
  heard.push(versions);
  let socket, latest;

  function note(text) {
    const { type, events, match, patch } = JSON.parse(text);
    if (type !== 'step') return;
    versions.push(...events.map(({ version }) => version));
    latest = match ?? jsonPatch.applyPatch(latest, patch, true, false).newDocument;
  }

  async function watchOn(fresh) {
    await once(fresh.ws, 'open');
    fresh.send({ type: 'hello', token: player.token });
    const welcome = await fresh.hears(() => true);
    if (welcome.problem) return welcome;
    return fresh.ask({ type: 'watch', matchId, after: versions.at(-1) ?? 0, patches: true });
  }

  async function connect() {
    if (socket && !socket.closing) return { status: 200 };
    socket = new PlainSocket(route.anywhere(player).server);
    socket.ws.on('message', note);
    const answer = await statusOf(socket, watchOn(socket));
    if (answer.status !== 200) await hangUp();
    return answer;
  }

  function hangUp() {
    socket.ws.terminate();
    return socket.closed;
  }

  async function send(message) {
    const connection = await connect();
    return connection.status === 200 ? statusOf(socket, socket.ask(message)) : connection;
  }

  let movedTo = 0;
  while (!latest?.result) {
    if (!socket || socket.closing) await route.retry(`watch ${matchId}`, connect);
    else if (latest?.version >= movedTo && latest.legalMoves.length > 0) {
      const move = latest.legalMoves[route.below(latest.legalMoves.length)];
      const message = { type: 'move', matchId, move, key: randomUUID() };
      ({ version: movedTo } = await route.retry(`move in ${matchId}`, () => send(message)));
      answered(move);
    } else {
      const seen = latest?.version ?? 0;
      await socket
        .hears(({ events }) => events?.at(-1).version > seen)
        .catch(() => 'It has closed.');
    }
  }
  await hangUp();
}
