// Plain HTTP, with none of the client's help, so that tests see just what the server sends.
import { OPERATOR_TOKEN } from './processes.mjs';

export class Caller {
  constructor(server, { token, id, name } = {}) {
    Object.assign(this, { server, token, id, name });
  }

  /** The same caller, connected to another server. */
  at(server) {
    return new Caller(server, this);
  }

  fetch(method, path, body, { headers, signal } = {}) {
    const raw = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
    return fetch(this.server.url + path, {
      method,
      signal,
      body: raw ? body : JSON.stringify(body),
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  async send(method, path, body, headers) {
    const response = await this.fetch(method, path, body, { headers });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: json && JSON.parse(text),
    };
  }

  get(path, headers) {
    return this.send('GET', path, undefined, headers);
  }

  post(path, body, headers) {
    return this.send('POST', path, body, headers);
  }

  /** The body of an answer that has to be a success. */
  async ok(method, path, body, headers) {
    const answer = await this.send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.body;
  }

  create(request = {}, query = '') {
    return this.ok('POST', `/v1/matches${query}`, { game: 'gwent', ...request });
  }

  read({ id }, query = '') {
    return this.ok('GET', `/v1/matches/${id}${query}`);
  }

  move({ id }, move, query = '') {
    return this.ok('POST', `/v1/matches/${id}/moves${query}`, move);
  }

  act({ id }, action) {
    return this.ok('POST', `/v1/matches/${id}/${action}`);
  }

  async events({ id }) {
    const events = [];
    for (let after = 0; after !== null;) {
      const page = await this.ok('GET', `/v1/matches/${id}/events?after=${after}`);
      events.push(...page.items);
      after = page.next;
    }
    return events;
  }

  /** Plays a seat until the match is over. */
  async playOut(match, choose = ({ legalMoves }) => legalMoves[0]) {
    let current = await this.read(match, '?wait=30');
    while (!current.result) {
      current = await (current.legalMoves.length > 0
        ? this.move(current, choose(current), '?wait=30')
        : this.read(current, '?wait=30'));
    }
    return current;
  }
}

export const anonymous = (server) => new Caller(server);
export const operator = (server) => new Caller(server, { token: OPERATOR_TOKEN });

export async function signUp(server, name = 'Tester') {
  return new Caller(server, await anonymous(server).ok('POST', '/v1/players', { name }));
}

/** Starts a match between two players, and gives it as the guest sees it. */
export async function pair(host, guest, request = {}) {
  return guest.act(await host.create({ opponent: { type: 'open' }, ...request }), 'join');
}

/** An answer as `409 stale-move`, or as its status alone if it is no refusal. */
export function verdict({ status, body }) {
  return body?.code ? `${status} ${body.code}` : `${status}`;
}
