import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { startPostgres } from './support/postgres.mjs';
import { openSocket, refusedUpgrade, socketOf, verdictOf } from './support/socket.mjs';

const RPSLS = { game: 'rpsls' };
const ROCK = { type: 'throw', shape: 'rock' };
const MINE = { type: 'watch', scope: 'mine' };
const PING = { type: 'ping' };
const watch = ({ id }, after) => ({ type: 'watch', matchId: id, after });
const move = ({ id }, move, key) => ({ type: 'move', matchId: id, move, key });

describeOnPostgres('the socket, at two servers', () => {
  let settings, one, other, ann, bob;
  beforeAll(async () => {
    settings = { ...(await emptyDatabase()), GEMFALL_CORS_ORIGINS: 'https://club.example' };
    [one, other] = await Promise.all([serve(settings), serve(settings)]);
  });
  beforeEach(async () => {
    [ann, bob] = await Promise.all([signUp(one, 'Ann'), signUp(other, 'Bob')]);
  });

  it('welcomes each kind of caller, and answers what is sent right behind the hello', async () => {
    for (const [{ token }, playerId] of [
      [ann, ann.id],
      [operator(one), null],
      [anonymous(one), null],
    ]) {
      const socket = await openSocket(one);
      socket.send({ type: 'hello', token });
      await socket.ask(PING);
      expect(socket.messages).toEqual([
        { type: 'welcome', playerId },
        { type: 'done', ref: 'r1' },
      ]);
    }
  });

  it('ends the watch of one who gives a seat back in a match that was hidden long ago', async () => {
    const party = await serve({ ...settings, GEMFALL_GAMES: 'test/support/games/party.mjs' });
    const opponents = [{ type: 'open' }, { type: 'open' }];
    const guest = bob.at(party);
    const match = await ann.at(party).create({ game: 'party', opponents, visibility: 'public' });
    const socket = await socketOf(guest);
    await socket.ask(watch(match));
    await socket.reaches(await guest.act(match, 'join'));
    const hide =
      "INSERT INTO hidden_matches (match_id, hidden_at) VALUES ($1, now() - interval '1 h')";
    await sql(settings.DATABASE_URL, hide, [match.id]);
    await guest.post(`/v1/matches/${match.id}/cancel`);
    expect(verdictOf(await socket.hears(({ problem }) => problem))).toBe('404 not-found');
    await party.kill();
  });

  it('asks for a hello first, and closes on an unknown token', async () => {
    const socket = await openSocket(one);
    expect((await socket.ask(MINE)).problem.detail).toContain('"hello"');
    expect(verdictOf(await socket.ask({ type: 'hello', token: 'x' }))).toBe('401 unauthenticated');
    expect(await socket.closed).toBe('4401 unauthenticated');
  });

  it.each([
    ['{', null, '400 malformed-request'],
    [Buffer.from('{"type":"ping"}'), null, '400 malformed-request'],
    ['null', null, '422 invalid-request'],
    ['{"type":"ping","ref":7}', null, '422 invalid-request'],
    ['{"type":"dance","ref":"a"}', 'a', '422 invalid-request'],
    ['{"type":"hello","ref":"a"}', 'a', '422 invalid-request'],
    ['{"type":"watch","ref":"a"}', 'a', '422 invalid-request'],
    ['{"type":"watch","ref":"a","scope":"mine","after":1}', 'a', '422 invalid-request'],
    ['{"type":"watch","ref":"a","matchId":"x","after":-1}', 'a', '422 invalid-request'],
    ['{"type":"watch","ref":"a","matchId":"x"}', 'a', '404 not-found'],
  ])('refuses %s and stays open', async (frame, ref, expected) => {
    const socket = await socketOf(ann);
    socket.ws.send(frame);
    const answer = await socket.hears(({ type }) => type === 'problem');
    expect([answer.ref, verdictOf(answer)]).toEqual([ref, expected]);
    expect(verdictOf(await socket.ask(PING))).toBe('done');
  });

  it('takes pages of its own origin and of a listed one, and no plain request', async () => {
    for (const origin of [one.url, 'https://club.example']) await socketOf(ann, { origin });
    expect(await refusedUpgrade(one, { origin: 'https://other.example' })).toBe('403 forbidden');
    expect(verdict(await ann.get('/v1/socket'))).toBe('426 upgrade-required');
  });

  it('plays a match with one step for each command, live or read afterwards', async () => {
    const [players, match] = [[ann, bob], await pair(ann, bob)];
    const sockets = await Promise.all(players.map((player) => socketOf(player)));
    for (const socket of sockets) await socket.ask(watch(match));
    const versions = [1, match.version];
    for (let now = match; !now.result;) {
      const socket = sockets[now.toMove[0]];
      const { legalMoves } = (await socket.reaches(now)).match;
      const { version } = await socket.ask(move(match, legalMoves[0]));
      versions.push(version);
      now = (await socket.reaches({ id: match.id, version })).match;
    }
    const end = await bob.read(match);
    const late = await socketOf(bob);
    await late.ask(watch(match));
    for (const socket of [...sockets, late]) {
      await socket.reaches(end);
      expect(socket.steps(match).map((step) => step.match.version)).toEqual(versions);
    }
    const boards = (socket) => socket.steps(match).map((step) => step.match.state?.rounds);
    expect(boards(late)).toEqual(boards(sockets[1]));
    expect(late.events(match)).toEqual(await bob.events(match));
  });

  it('lets a watch with after take the place of an earlier one', async () => {
    const [match, socket] = [await pair(ann, bob, RPSLS), await socketOf(ann)];
    await socket.ask(watch(match, match.version));
    await socket.ask(watch(match, 0));
    await socket.ask(watch(match));
    await socket.reaches(await ann.move(match, ROCK));
    await socket.reaches(await bob.move(match, ROCK));
    expect(socket.events(match)).toEqual(await ann.events(match));
  });

  it.each([
    ['4401 unauthenticated', 'POST', '/token', undefined],
    ['4403 suspended', 'PATCH', '', { suspended: true }],
    ['4401 unauthenticated', 'DELETE', '', undefined],
  ])('closes with %s on every server after a %s of its player', async (closing, ...request) => {
    const [method, rest, body] = request;
    const match = await pair(ann, bob, RPSLS);
    const sockets = await Promise.all([one, other, other].map((at) => socketOf(ann.at(at))));
    await sockets[1].ask(watch(match));
    await operator(one).ok(method, `/v1/players/${ann.id}${rest}`, body);
    expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual(Array(3).fill(closing));
  });

  it('ends only the watch of a hidden match, and not for its seats', async () => {
    const match = await pair(ann, bob, { ...RPSLS, visibility: 'public' });
    const [spectator, seat] = [await socketOf(anonymous(other)), await socketOf(bob)];
    const { ref } = await spectator.ask(watch(match));
    await seat.ask(watch(match));
    await operator(one).ok('PATCH', `/v1/matches/${match.id}`, { hidden: true });
    expect(await spectator.hears(({ problem }) => problem)).toMatchObject({
      ref,
      matchId: match.id,
      problem: { code: 'not-found' },
    });
    await seat.reaches(await ann.move(match, ROCK));
    expect(verdictOf(await spectator.ask(PING))).toBe('done');
    expect(spectator.events(match)).toHaveLength(match.version);
  });

  it('counts sockets and watches, and lets go of them', async () => {
    const server = await serve(settings);
    const figures = async () => (await operator(server).get('/metrics')).text.split('\n');
    const shows = (...lines) =>
      until(async () => (await figures()).filter((l) => lines.includes(l)).length === lines.length);
    const socket = await socketOf(ann.at(server));
    await socket.ask(MINE);
    const [match] = [await pair(ann, bob, RPSLS), await pair(ann, bob, RPSLS)];
    await shows('gemfall_open_sockets 1', 'gemfall_socket_watches 2');
    await ann.act(match, 'resign');
    await shows('gemfall_socket_watches 1');
    socket.ws.terminate();
    await shows('gemfall_open_sockets 0', 'gemfall_socket_watches 0', 'gemfall_open_streams 0');
    expect(await figures()).toContain('gemfall_sockets_closed_total{reason="client"} 1');
  });

  it('rides out a database outage, and turns a hello away meanwhile', async () => {
    const postgres = await startPostgres();
    try {
      const server = await serve({ DATABASE_URL: postgres.url });
      const [host, guest] = [await signUp(server), await signUp(server)];
      const [match, socket] = [await pair(host, guest, RPSLS), await socketOf(host)];
      await socket.ask(watch(match));
      await socket.reaches(match);
      await postgres.crash();
      const throwing = () => socket.ask(move(match, ROCK, 'once')).then(verdictOf);
      expect(await throwing()).toBe('503 unavailable');
      expect(verdictOf(await socket.ask(PING))).toBe('done');
      const late = await openSocket(server);
      late.send({ type: 'hello', token: 'one that has to be looked up' });
      expect(await late.closed).toBe('4503 unavailable');

      await postgres.start();
      await until(async () => (await throwing()) === 'done');
      await socket.reaches(await host.read(match));
      expect(socket.events(match)).toEqual(await host.events(match));
    } finally {
      await postgres.stop();
    }
  });

  it('hands its clients over at SIGTERM, with every move made once and no gap', async () => {
    const leaving = await serve(settings);
    const matches = await Promise.all(Array.from({ length: 30 }, () => pair(ann, bob, RPSLS)));
    const [first, unnamed] = [await socketOf(ann.at(leaving)), await openSocket(leaving)];
    for (const match of matches) await first.ask(watch(match));
    const answers = matches.map((match) => first.ask(move(match, ROCK, match.id)));
    const settled = Promise.allSettled(answers);
    await leaving.kill('SIGTERM');
    expect([await first.closed, await unnamed.closed, leaving.code]).toEqual([
      '1001 stopping',
      '1001 stopping',
      0,
    ]);

    const second = await socketOf(ann);
    for (const [index, { value }] of (await settled).entries()) {
      const match = matches[index];
      // A move that was committed was also answered.
      expect((await ann.read(match)).version).toBe(value?.version ?? match.version);
      await second.ask(watch(match, first.steps(match).at(-1)?.match.version ?? 0));
      expect((await second.ask(move(match, ROCK, match.id))).version).toBe(match.version + 2);
      await second.reaches(await bob.move(match, ROCK));
      expect([...first.events(match), ...second.events(match)]).toEqual(await ann.events(match));
    }
  });
});
