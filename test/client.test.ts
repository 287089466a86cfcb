import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { ConnectionError, GemfallClient, GemfallError } from '#client';
import { emptyDatabase, hosted, run, signUp } from './support/index.js';
import { has } from './support/terminal.js';

let server, player, proxy;
/** Says of each piece of an answer how many bytes to let through before cutting the connection. */
let cutAt;

beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  player = await signUp(server);
  proxy = createServer((near) => {
    const far = connect(new URL(server.url).port, '127.0.0.1');
    near
      .on('error', () => {})
      .on('close', () => far.destroy())
      .pipe(far);
    far.on('error', () => {}).on('close', () => near.end());
    far.on('data', (bytes) => {
      const length = cutAt(bytes.toString('latin1'));
      if (length === undefined) near.write(bytes);
      else near.end(bytes.subarray(0, length), () => near.destroy());
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
});
beforeEach(() => (cutAt = () => undefined));
afterAll(() => proxy.close());

const connected = (options) =>
  new GemfallClient({
    server: `http://127.0.0.1:${proxy.address().port}`,
    token: player.token,
    ...options,
  });

it('plays a move once although its answer is lost, whole or in part', async () => {
  const client = connected();
  const match = await client.create({ game: 'rpsls', options: { rounds: 9 } });
  const cuts = [0, 500];
  cutAt = () => cuts.shift();
  await client.move(match.id, { type: 'throw', shape: 'rock' });
  const thrown = (await client.events(match.id)).filter(
    ({ type, data }) => type === 'ShapeThrown' && data.seat === 0,
  );
  expect([cuts, thrown.length]).toEqual([[], 1]);
});

it('keeps hold of a new token although the answer is lost', async () => {
  const ann = await signUp(server, 'Ann');
  const client = connected({ token: ann.token });
  const cuts = [0];
  cutAt = () => cuts.shift();
  const { token } = await client.replaceToken();
  expect([cuts, (await client.as(token).me()).id]).toEqual([[], ann.id]);
  await expect(client.replaceToken()).rejects.toMatchObject({ code: 'unauthenticated' });
});

it("refuses a new token that is short, or is anybody's already", async () => {
  const ann = await signUp(server, 'Ann');
  for (const token of ['gf_secret', ann.token, player.token])
    await expect(connected({ token: ann.token }).setToken(token)).rejects.toMatchObject({
      problem: { status: 422, errors: [{ pointer: '/token' }] },
    });
  expect((await ann.ok('GET', '/v1/me')).id).toBe(ann.id);
});

it('streams every event once although the connection is cut in the middle of some', async () => {
  const match = await player.playOut(await player.create());
  const marks = ['id: 4\n', 'id: 12\n'];
  cutAt = (text) => (text.includes(marks[0]) ? text.indexOf(marks.shift()) + 40 : undefined);
  const events = [];
  for await (const event of connected().stream(match.id)) events.push(event);
  expect([marks, events]).toEqual([[], await player.events(match)]);
});

it('stops a stream when told to, even after a garbage collection', async () => {
  const { id, version } = await player.create({ options: { starter: 0 } });
  const script = `import { GemfallClient } from 'gemfall/client';
    const [client, stop] = [new GemfallClient({ server: '${server.url}', token: '${player.token}' }), new AbortController()];
    for await (const { version } of client.stream('${id}', { signal: stop.signal })) {
      if (version === ${version}) setImmediate(() => { gc(); setImmediate(() => stop.abort()); });
    }`;
  const { stderr } = await run(process.execPath, ['--expose-gc', '--input-type=module'], {
    input: script,
  });
  expect(stderr).toContain('AbortError');
});

it('gives up on a stream whose connections all close at once', async () => {
  const fetch = async () => new Response('', { headers: { 'content-type': 'text/event-stream' } });
  await expect(connected({ fetch, retryForMs: 300 }).stream(player.id).next()).rejects.toThrow(
    ConnectionError,
  );
});

it('throws a refusal at once, and a lost connection when its time is up', async () => {
  const onRetry = jest.fn();
  const client = connected({ onRetry, retryForMs: 300 });
  const refusal = await client.read(player.id).catch((error) => error);
  expect([refusal instanceof GemfallError, refusal.code, onRetry.mock.calls]).toEqual([
    true,
    'not-found',
    [],
  ]);
  cutAt = () => 0;
  await expect(client.me()).rejects.toThrow(ConnectionError);
  expect(onRetry).toHaveBeenCalled();
});

it('tries again after a 500, but gives up on one that lasts', async () => {
  const headers = { 'content-type': 'application/problem+json' };
  const failing = (times) =>
    connected({
      fetch: async (request) =>
        times-- > 0 ? new Response('{"status":500}', { status: 500, headers }) : fetch(request),
    });
  expect((await failing(1).me()).id).toBe(player.id);
  await expect(failing(4).me()).rejects.toMatchObject({ status: 500 });
});

(has('python3') ? it : it.skip).each(['gwent', 'rpsls'])(
  'lets each example bot join a match of %s',
  async (game) => {
    for (const [program, file] of [
      [process.execPath, 'dist/examples/bot.js'],
      ['python3', 'examples/bot.py'],
    ]) {
      const match = await player.create({ game, opponent: { type: 'open' } });
      const bot = run(program, [file, match.id], { env: { GEMFALL_SERVER: server.url } });
      await player.playOut(match);
      expect(await bot).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/as seat 1: .*"played"/),
      });
    }
  },
);

it('reports no outage when the caller gives up a waiting request', async () => {
  const { id } = await player.create({ game: 'rpsls', opponent: { type: 'open' } });
  const [onRetry, stop] = [jest.fn(), new AbortController()];
  const sendAndGiveUp = (request) => {
    const answer = fetch(request);
    stop.abort();
    return answer;
  };
  const read = connected({ onRetry, fetch: sendAndGiveUp }).read(id, {
    wait: 30,
    signal: stop.signal,
  });
  await expect(read).rejects.toMatchObject({ name: 'AbortError' });
  expect(onRetry).not.toHaveBeenCalled();
});
