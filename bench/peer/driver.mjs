// Speaks boardgame.io's socket protocol directly, so that its client library is not measured.
import { io } from 'socket.io-client';
import { randomMove } from '../load.mjs';

export function peerDriver(server, tables = 32) {
  const { url } = server;
  // Each seat keeps one socket for all its matches.
  const sockets = Array.from({ length: tables * 2 }, () =>
    io(`${url}/gwent`, { transports: ['websocket'], forceNew: true }),
  );
  const next = (socket, event) =>
    new Promise((resolve) => socket.once(event, (_, payload) => resolve(payload)));

  async function playMatch(table, report) {
    const seats = sockets.slice(table * 2, table * 2 + 2);
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"numPlayers":2}',
    };
    const { matchID } = await (await fetch(`${url}/games/gwent/create`, request)).json();
    let states = await Promise.all(
      seats.map(
        async (socket, seat) =>
          (await next(socket.emit('sync', matchID, `${seat}`, undefined, 2), 'sync')).state,
      ),
    );

    while (states[0].G.toMove.length > 0) {
      const [mover] = states[0].G.toMove;
      const { G, _stateID } = states[mover];
      const payload = {
        type: 'move',
        args: [randomMove(G.state.sides[mover].hand.map(({ id }) => id))],
        playerID: `${mover}`,
      };
      const sent = performance.now();
      seats[mover].emit('update', { type: 'MAKE_MOVE', payload }, _stateID, matchID, `${mover}`);
      states = await Promise.all(seats.map((socket) => next(socket, 'update')));
      if (!report(performance.now() - sent)) return;
    }
  }
  return Object.assign(playMatch, {
    tables,
    servers: [server],
    close: () => sockets.forEach((socket) => socket.close()),
  });
}
