import { emptyDatabase, operator, pair, serve, signUp, until, verdict } from './support/index.js';
import { openSocket, refusedUpgrade, socketOf, verdictOf } from './support/socket.mjs';

const PING = { type: 'ping' };
const times = (length, make) => Promise.all(Array.from({ length }, make));

let server, strict, nameless, deaf, quiet;
beforeAll(async () => {
  const games = { GEMFALL_GAMES: 'test/support/games/long-scroll.mjs' };
  [server, strict] = await Promise.all([
    serve({ ...(await emptyDatabase()), ...games, GEMFALL_RATE_LIMIT: '0' }),
    serve({ ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '150' }),
  ]);
  // These wait for the server's timers while the other tests run.
  const player = await signUp(server);
  quiet = await socketOf(player);
  deaf = await socketOf(player, { autoPong: false });
  nameless = await openSocket(server);
});

async function slowReaders() {
  const { text } = await operator(server).get('/metrics');
  return Number(/^gemfall_sockets_closed_total{reason="slow-reader"} (\d+)/m.exec(text)?.[1] ?? 0);
}

it('reads a message of 68 KiB, and closes on a longer one or on broken text', async () => {
  const player = await signUp(server);
  const [large, broken] = await times(2, () => socketOf(player));
  const padded = (bytes) => '{"type":"ping","ref":"full"}'.padEnd(bytes);
  large.send(padded(68 * 1024));
  expect(await large.hears(({ ref }) => ref === 'full')).toMatchObject({ type: 'done' });
  large.send(padded(68 * 1024 + 1));
  broken.ws.send(Buffer.from([0xff]), { binary: false });
  expect([await large.closed, await broken.closed]).toEqual(['1009', '1007']);
});

it('cuts off a reader who has stopped, who then resumes with no gap', async () => {
  const [writer, reader] = await times(2, () => signUp(server));
  let match = await pair(writer, reader, { game: 'long-scroll' });
  const [pen, first] = [await socketOf(writer), await socketOf(reader)];
  await first.ask({ type: 'watch', matchId: match.id });
  await first.reaches(match);
  first.ws.pause();
  for (let moves = 0; moves < 300; moves++)
    await pen.ask({ type: 'move', matchId: match.id, move: { type: 'write' } });
  await until(async () => (await slowReaders()) === 1);
  first.ws.resume();
  await first.closed;

  match = await reader.read(match);
  const after = first.steps(match).at(-1).match.version;
  expect(after).toBeLessThan(match.version);
  const second = await socketOf(reader);
  await second.ask({ type: 'watch', matchId: match.id, after });
  await second.reaches(match);
  expect([...first.events(match), ...second.events(match)]).toEqual(await reader.events(match));
});

it('cuts off a client that asks and never reads the answers', async () => {
  const [socket, before] = [await socketOf(await signUp(server)), await slowReaders()];
  socket.ws.pause();
  await until(async () => {
    for (let count = 0; count < 5000; count++) socket.send({ ...PING, ref: 'r'.repeat(255) });
    return (await slowReaders()) > before;
  });
  socket.ws.resume();
  expect(await socket.closed).toMatch(/^(1006|4408 slow-reader)$/);
});

it('cuts off a client that floods it with ping frames', async () => {
  const socket = await socketOf(await signUp(server));
  socket.ws.pause();
  await until(() => {
    for (let count = 0; count < 5000; count++) socket.ws.ping('p'.repeat(125));
    return socket.closing;
  });
  expect(socket.closing).toBe('1006');
});

it('is not overloaded by a burst of moves that comes in one read', async () => {
  const socket = await socketOf(await signUp(server));
  // An overload would be the server's failure, and would add time to the clock of the match named.
  // Reads grow with TCP's window, so the first burst may come in pieces.
  for (let burst = 1; burst <= 8; burst++) {
    socket.ws._socket.cork();
    for (let count = 0; count < 1400; count++) socket.send({ type: 'move', matchId: '', move: {} });
    socket.ws._socket.uncork();
    await until(() => socket.messages.length > burst * 1400);
  }
  expect(new Set(socket.messages.slice(1).map(verdictOf))).toEqual(new Set(['404 not-found']));
});

it('watches 1,000 matches by id, asked for at once, and another after an unwatch', async () => {
  const player = await signUp(server);
  const ids = [];
  while (ids.length < 1001) {
    const made = await times(13, () =>
      player.create({ game: 'rpsls', opponent: { type: 'open' } }),
    );
    ids.push(...made.map(({ id }) => id));
  }
  const socket = await socketOf(player);
  for (const matchId of ids) socket.send({ type: 'watch', ref: matchId, matchId, after: 1 });
  expect(verdictOf(await socket.hears(({ ref }) => ref === ids[1000]))).toBe('429 rate-limited');
  expect(socket.messages.filter(({ type }) => type === 'done')).toHaveLength(1000);
  await socket.ask({ type: 'unwatch', matchId: ids[0] });
  expect(verdictOf(await socket.ask({ type: 'watch', matchId: ids[1000] }))).toBe('done');
});

it("counts messages towards REST's rate limit, and closes on a client that ignores it", async () => {
  const player = await signUp(strict);
  const socket = await socketOf(player);
  const answers = await times(150, () => socket.ask(PING));
  expect(answers.filter(({ problem }) => problem)).toMatchObject([
    { problem: { code: 'rate-limited' }, retryAfterSeconds: expect.any(Number) },
  ]);
  expect(verdict(await player.get('/v1/me'))).toBe('429 rate-limited');
  for (let count = 0; count < 1000; count++) socket.send(PING);
  expect(await socket.closed).toBe('4429 rate-limited');
});

it('holds 100 sockets of one caller, and limits how many an address opens', async () => {
  const player = await signUp(strict);
  await times(100, () => socketOf(player));
  const extra = await openSocket(strict);
  extra.send({ type: 'hello', token: player.token });
  expect(await extra.closed).toBe('4429 rate-limited');
  await until(() => openSocket(strict).then(() => false, Boolean));
  expect(await refusedUpgrade(strict)).toBe('429 rate-limited');
});

it('closes a socket that says no hello', async () => {
  expect(await nameless.closed).toBe('4408 no-hello');
});

it('closes a socket that answers no ping frame, and keeps a quiet one that does', async () => {
  expect(await deaf.closed).toBe('4408 silent');
  expect(verdictOf(await quiet.ask(PING))).toBe('done');
});
