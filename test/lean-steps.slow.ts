// Steps with patches, applied by a library that knows nothing of Gemfall.
import jsonPatch from 'fast-json-patch';
import { GemfallClient } from '#client';
import { below, chanceFrom, pick } from '#match';
import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  operator,
  pair,
  serve,
  signUp,
} from './support/index.js';
import { socketOf } from './support/socket.mjs';
import { field } from './support/tournaments.js';

const SEATS = {
  gwent: 2,
  'gwent-full': 2,
  rpsls: 2,
  dominoes: 4,
  'four-in-a-row': 2,
  hearts: 4,
  'hidden-word': 2,
  'liars-dice': 3,
  pig: 2,
  'shut-the-box': 1,
  'tic-tac-toe': 2,
};
const fileOf = (game) => `examples/${game}.${game === 'four-in-a-row' ? 'ts' : 'js'}`;
const MOST_MOVES = 60;
const ROCK = { type: 'throw', shape: 'rock' };

const reaching = (socket, { id, version }) =>
  socket.hears(({ matchId, events }) => matchId === id && events?.at(-1).version >= version);
const formsOf = (socket, match) =>
  socket.steps(match).map((step) => Object.keys(step).slice(3).join());

/** One caller's copy of a match, which only steps change. */
class Reader {
  patches = 0;
  connections = 0;

  constructor(caller, matchId) {
    Object.assign(this, { caller, matchId });
  }

  async connect(server) {
    this.socket = await socketOf(this.caller.at(server));
    this.applied = 0;
    this.connections++;
    const after = this.match?.version ?? 0;
    await this.socket.ask({ type: 'watch', matchId: this.matchId, after, patches: true });
  }

  hangUp() {
    this.socket.ws.terminate();
    this.socket = undefined;
  }

  /** Holds the copy against REST after each step, of a match that stands still meanwhile. */
  async catchUp(now) {
    if (this.match?.version !== now.version) await reaching(this.socket, now);
    for (const { match, patch, events } of this.socket.steps(now).slice(this.applied)) {
      if (this.applied++ === 0) expect(patch).toBeUndefined();
      expect(events[0].version).toBe((this.match?.version ?? 0) + 1);
      this.match = match ?? jsonPatch.applyPatch(this.match, patch, true).newDocument;
      if (patch) this.patches++;
      const { version } = events.at(-1);
      const query = version === now.version ? '' : `?version=${version}`;
      const { hidden, ...held } = this.match;
      const { hidden: isHidden = hidden, ...read } = await this.caller.read(now, query);
      expect([hidden, JSON.stringify(held)]).toEqual([isHidden, JSON.stringify(read)]);
    }
  }
}

describeOnPostgres('lean steps', () => {
  let servers;
  beforeAll(async () => {
    const GEMFALL_GAMES = Object.keys(SEATS).slice(3).map(fileOf).join();
    const settings = { ...(await emptyDatabase()), GEMFALL_GAMES, GEMFALL_RATE_LIMIT: '0' };
    servers = await Promise.all([serve(settings), serve(settings)]);
  });

  it.each(Object.entries(SEATS))(
    "keep every viewer's match of %s equal to REST's, at every version and across reconnects",
    async (game, seats) => {
      const random = chanceFrom('lean steps')(game);
      const players = await field(servers[0], seats);
      const seated = players.map(({ id }) => ({ type: 'player', id }));
      let now = await operator(servers[0]).create({
        game,
        seats: seated,
        seed: game,
        visibility: 'public',
      });
      const readers = [...players, anonymous(servers[1]), operator(servers[1])].map(
        (caller) => new Reader(caller, now.id),
      );
      async function after(command) {
        now = await command;
        for (const reader of readers) {
          const isOver = now.status === 'finished';
          if (!reader.socket && (isOver || !reader.match || below(random, 2) === 0))
            await reader.connect(pick(random, servers));
          if (!reader.socket) continue;
          await reader.catchUp(now);
          if (isOver || below(random, 6) === 0) reader.hangUp();
        }
      }

      await after(now);
      for (let moves = 0; now.status === 'playing' && moves < MOST_MOVES; moves++) {
        const mover = players[pick(random, now.toMove)].at(pick(random, servers));
        const { legalMoves } = await mover.read(now);
        await after(mover.move(now, pick(random, legalMoves)));
      }
      if (now.status === 'playing') {
        now = await operator(servers[0]).act(now, 'cancel');
        for (const reader of readers) {
          if (!reader.socket) await reader.connect(servers[0]);
          await reader.catchUp(now);
        }
      }
      expect(readers.map(({ match }) => match.version)).toEqual(readers.map(() => now.version));
      expect(Math.min(...readers.map(({ patches }) => patches))).toBeGreaterThan(0);
      expect(Math.max(...readers.map(({ connections }) => connections))).toBeGreaterThan(1);
    },
  );

  describe('on one watch', () => {
    let ann, bob, match, socket;
    beforeEach(async () => {
      [ann, bob] = await Promise.all(servers.map((server) => signUp(server)));
      match = await pair(ann, bob, { game: 'rpsls', options: { rounds: 9 } });
      socket = await socketOf(ann);
    });
    const watch = (fields) => socket.ask({ type: 'watch', matchId: match.id, ...fields });
    async function playRound() {
      for (const player of [ann, bob]) await reaching(socket, await player.move(match, ROCK));
    }

    it('come only if they are asked for', async () => {
      await watch({ after: match.version });
      await playRound();
      expect(formsOf(socket, match)).toEqual(['match', 'match']);
    });

    it('start again from the whole match when the watch is replaced', async () => {
      await watch({ after: match.version, patches: true });
      await playRound();
      await watch({ after: (await ann.read(match)).version, patches: true });
      await playRound();
      expect(formsOf(socket, match)).toEqual(['match', 'patch', 'match', 'patch']);
    });

    it('follow the latest message about a watch that goes on', async () => {
      await socket.ask({ type: 'watch', scope: 'mine', patches: true });
      await reaching(socket, match);
      for (const patches of [true, undefined, true]) {
        await watch({ patches });
        await playRound();
      }
      expect(formsOf(socket, match).join(' ')).toBe('match patch patch match match match patch');
    });

    it('follow a match from its creation, through a join, to its end', async () => {
      let now = await ann.create({ game: 'gwent-full', opponent: { type: 'open' } });
      const reader = new Reader(ann, now.id);
      await reader.connect(ann.server);
      await reader.catchUp(now);
      await reader.catchUp((now = await bob.act(now, 'join')));
      await reader.catchUp(await bob.act(now, 'resign'));
      expect([reader.match.status, reader.patches > 0]).toEqual(['finished', true]);
    });

    it('refuse anything but true or false', async () => {
      const { problem } = await watch({ patches: 'yes' });
      expect(problem).toMatchObject({ status: 422, errors: [{ pointer: '/patches' }] });
    });

    it('give the typed client whole matches, whatever its caller does to the last', async () => {
      const client = new GemfallClient({ server: ann.server.url, token: ann.token, socket: true });
      let moves = 0;
      for await (const { match: heard } of client.watchMine()) {
        if (moves > 0 && !heard) continue;
        if (heard) {
          expect(heard).toEqual(await ann.read(match));
          heard.state.score = heard.seats = null;
        }
        if (moves === 4) break;
        await [ann, bob][moves++ % 2].move(match, ROCK);
      }
      expect(moves).toBe(4);
    });
  });
});
