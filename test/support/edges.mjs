// The two ways to move and to follow a match, behind one face, so that a test can run against both.
// A refusal is `{problem}` on either.
import { socketOf } from './socket.mjs';
import { openStream } from './stream.mjs';

export const REST = {
  name: 'REST',

  async move(caller, { id }, move, { key, ifVersion } = {}) {
    const query = ifVersion === undefined ? '' : `?ifVersion=${ifVersion}`;
    const headers = key === undefined ? {} : { 'idempotency-key': key };
    const { status, body } = await caller.post(`/v1/matches/${id}/moves${query}`, move, headers);
    return status === 200 ? { version: body.version } : { problem: body };
  },

  async follow(caller, match, after = 0) {
    const query = `?after=${after}`;
    const stream = await openStream(caller, match, { query });
    if (stream.status !== 200)
      return { problem: (await caller.get(`/v1/matches/${match.id}/stream${query}`)).body };
    return {
      events: () => stream.events,
      reaches: ({ version }) => stream.reaches(version),
      view: () => caller.read(match),
      cutShort: () => stream.ended,
    };
  },
};

export const SOCKET = {
  name: 'the socket',

  async move(caller, { id }, move, options) {
    const socket = await socketOf(caller);
    const { version, problem } = await socket.ask({ type: 'move', matchId: id, move, ...options });
    socket.ws.close();
    return problem ? { problem } : { version };
  },

  async follow(caller, match, after = 0) {
    const socket = await socketOf(caller);
    const { problem } = await socket.ask({ type: 'watch', matchId: match.id, after });
    if (problem) return { problem };
    return {
      events: () => socket.events(match),
      reaches: (later) => socket.reaches(later),
      view: async () => socket.steps(match).at(-1).match,
      cutShort: () => socket.hears(({ type }) => type === 'problem').catch(() => socket.closed),
    };
  },
};
