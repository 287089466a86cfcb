// A plain socket, with none of the client's help, so that tests see just what the server sends.
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import WebSocket from 'ws';

export class PlainSocket {
  messages = [];
  /** Such as `4401 unauthenticated`, once it has closed. */
  closing = undefined;
  #refs = 0;
  #lookers = new Set();

  constructor({ url }, options) {
    this.ws = new WebSocket(`${url.replace(/^http/, 'ws')}/v1/socket`, options);
    this.ws.on('error', () => {});
    this.ws.on('message', (text) => {
      this.messages.push(JSON.parse(text));
      for (const look of this.#lookers) look();
    });
    this.closed = new Promise((resolve) => {
      this.ws.on('close', (code, reason) => {
        resolve((this.closing = `${code} ${reason}`.trim()));
        for (const look of this.#lookers) look();
      });
    });
  }

  send(message) {
    this.ws.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The first message that fits, whether it has come or is yet to. */
  hears(fits) {
    return new Promise((resolve, reject) => {
      let read = 0;
      const look = () => {
        const found = this.messages.slice(read).find(fits);
        read = this.messages.length;
        if (!found && !this.closing) return;
        this.#lookers.delete(look);
        if (found) resolve(found);
        else reject(new Error(`Closed with ${this.closing} before ${fits}`));
      };
      this.#lookers.add(look);
      look();
    });
  }

  ask(message) {
    const ref = `r${++this.#refs}`;
    this.send({ ...message, ref });
    return this.hears((answer) => answer.ref === ref);
  }

  steps({ id }) {
    return this.messages.filter(({ type, matchId }) => type === 'step' && matchId === id);
  }

  events(match) {
    return this.steps(match).flatMap(({ events }) => events);
  }

  reaches({ id, version }) {
    return this.hears(({ match }) => match?.id === id && match.version >= version);
  }
}

export async function openSocket(server, options) {
  const socket = new PlainSocket(server, options);
  await once(socket.ws, 'open');
  return socket;
}

/** A socket on which a `Caller` has been welcomed. */
export async function socketOf({ server, token }, options) {
  const socket = await openSocket(server, options);
  socket.send({ type: 'hello', token });
  const answer = await socket.hears(() => true);
  if (answer.type !== 'welcome') throw new Error(JSON.stringify(answer));
  return socket;
}

/** An answer as `409 stale-move`, or as `done`. */
export function verdictOf({ type, problem }) {
  return problem ? `${problem.status} ${problem.code}` : type;
}

/** The status and code with which an upgrade is refused. */
export async function refusedUpgrade(server, options) {
  const [, response] = await once(new PlainSocket(server, options).ws, 'unexpected-response');
  return `${response.statusCode} ${(await json(response)).code}`;
}
