// Plays Gwent over REST, with a stream open for each seat. A move is done when it has been both
// answered and pushed to the opponent.
import { createParser } from 'eventsource-parser';
import { Agent } from 'undici';
import { signUp } from '../test/support/http.mjs';
import { randomMove } from './load.mjs';

/** The second seat of each table connects to `other`. */
export async function gemfallDriver(server, { other = server, tables = 32 } = {}) {
  const players = await Promise.all(
    Array.from({ length: tables * 2 }, (_, index) => signUp(index % 2 ? other : server)),
  );
  const agent = new Agent({ bodyTimeout: 0 });

  /** Resolves when the answer has ended. Gives each piece of it to `onData`. */
  const send = ({ token, server: { url } }, method, path, body, onData) =>
    new Promise((resolve, reject) => {
      const headers = ['authorization', `Bearer ${token}`, 'content-type', 'application/json'];
      let status;
      agent.dispatch(
        {
          origin: url,
          method,
          path: `/v1/matches${path}`,
          headers,
          body: body && JSON.stringify(body),
        },
        {
          onRequestStart() {},
          onResponseStart: (_, code) => (status = code),
          onResponseData: (_, bytes) => onData?.(bytes),
          onResponseEnd: () =>
            status < 300 ? resolve() : reject(new Error(`${method} ${path}: ${status}`)),
          onResponseError: (_, error) => reject(error),
        },
      );
    });

  /** A seat knows its hand and whose turn it is from its stream alone. */
  function follow(player, id, seat) {
    const state = { hand: [], steps: 0, toMove: [], wake() {} };
    const parser = createParser({
      onEvent({ data: json }) {
        const { type, data, step } = JSON.parse(json);
        if (type === 'CardsDrawn' && data.seat === seat)
          state.hand.push(...data.cards.map((card) => card.id));
        if (type === 'CardPlayed') state.hand = state.hand.filter((held) => held !== data.card.id);
        if (type !== 'TurnChanged' && type !== 'MatchEnded') return;
        Object.assign(state, { steps: step, toMove: data.toMove ?? [] });
        state.wake();
      },
    });
    state.reach = (step) => state.steps >= step || new Promise((resolve) => (state.wake = resolve));
    state.ended = send(player, 'GET', `/${id}/stream`, undefined, (bytes) =>
      parser.feed(bytes.toString()),
    );
    return state;
  }

  async function playMatch(table, report) {
    const seated = players.slice(table * 2, table * 2 + 2);
    let created = '';
    await send(
      seated[0],
      'POST',
      '',
      { game: 'gwent', opponent: { type: 'player', id: seated[1].id } },
      (bytes) => (created += bytes),
    );
    const { id } = JSON.parse(created);
    await send(seated[1], 'POST', `/${id}/join`);
    const seats = seated.map((player, seat) => follow(player, id, seat));
    for (const seat of seats) await seat.reach(2);

    for (let step = 3; seats[0].toMove.length > 0; step++) {
      const [mover] = seats[0].toMove;
      const sent = performance.now();
      await send(seated[mover], 'POST', `/${id}/moves`, randomMove(seats[mover].hand));
      for (const seat of seats) await seat.reach(step);
      if ((await report(performance.now() - sent)) || seats[0].toMove.length === 0) continue;
      await send(seated[0], 'POST', `/${id}/resign`);
      break;
    }
    await Promise.all(seats.map(({ ended }) => ended));
  }
  return Object.assign(playMatch, { tables, servers: [...new Set([server, other])] });
}
