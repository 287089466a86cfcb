// What a server of the last release makes of what only a new one can do: docs/deployment.md, "Upgrades".
import {
  emptyDatabase,
  operator,
  pair,
  run,
  serve,
  sql,
  until,
  verdict,
} from '../support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from '../support/receiver.mjs';
import { field, finished, started } from '../support/tournaments.js';
import { RELEASED, serveReleased } from './released.js';

let settings, old, server, host, guest;
const query = (text) => sql(settings.DATABASE_URL, text);
const startNew = async () => {
  server = await serve({ ...settings, GEMFALL_GAMES: 'examples/tic-tac-toe.js' });
};

const idsOf = (matches) => matches.map(({ id }) => `'${id}'`).join();

async function whileOldIsAlone(work) {
  await server.kill('SIGTERM');
  await work().finally(startNew);
}

beforeAll(async () => {
  settings = { ...(await emptyDatabase()), ...TO_LOOPBACK, GEMFALL_RATE_LIMIT: '0' };
  old = await serveReleased(settings);
  await startNew();
  const receiver = await startReceiver();
  await operator(old).ok('POST', '/v1/webhooks', { url: receiver.url });
});
beforeEach(async () => ([host, guest] = await field(server, 2)));
afterAll(stopReceivers);

const callOff = (match) => operator(server).act(match, 'cancel');
const NEW_MATCHES = {
  'full Gwent': () => pair(host, guest, { game: 'gwent-full' }),
  'a game from a file': () => pair(host, guest, { game: 'tic-tac-toe' }),
  'a match that was called off': async () => callOff(await pair(host, guest)),
};

describe('an old server', () => {
  it.each(Object.keys(NEW_MATCHES))('answers 503 for %s, and changes nothing', async (kind) => {
    const match = await NEW_MATCHES[kind]();
    const path = `/v1/matches/${match.id}`;
    const caller = host.at(old);
    const answers = [
      await caller.get(path),
      await caller.get(`${path}/events`),
      await caller.post(`${path}/resign`),
      await caller.get('/v1/matches'),
    ];
    expect(answers.map(verdict)).toEqual(answers.map(() => '503 unavailable'));
    // A stream is refused too, or ends before its first event.
    const stream = await caller.get(`${path}/stream`);
    expect(stream.status === 503 || !/^data:/m.test(stream.text)).toBe(true);
    expect((await host.read(match)).version).toBe(match.version);
  });

  it('cannot go on with a match that it remembers, once that is called off', async () => {
    const match = await pair(host.at(old), guest.at(old));
    await callOff(match);
    expect(verdict(await host.at(old).post(`/v1/matches/${match.id}/resign`))).toBe(
      '503 unavailable',
    );
  });

  it('leaves the webhooks of such matches to a new one', async () => {
    const matches = await Promise.all(Object.values(NEW_MATCHES).map((make) => make()));
    const plain = await pair(host, guest);
    const pending = () =>
      query("SELECT match_id AS id FROM webhook_deliveries WHERE status = 'pending'");
    await until(async () => (await pending()).length === 0);
    const failures = () => query('SELECT sum(failures) FROM webhook_deliveries');
    const before = await failures();

    await whileOldIsAlone(async () => {
      // One delivery of each match falls due again, and the plain match's is the last in line.
      await query(`
        UPDATE webhook_deliveries SET status = 'pending',
          next_attempt_at = now() - CASE match_id WHEN '${plain.id}' THEN interval '0' ELSE '1 min' END
        WHERE match_id IN (${idsOf([...matches, plain])}) AND version = 1`);
      await until(async () => (await pending()).every(({ id }) => id !== plain.id));
      expect(await pending()).toHaveLength(matches.length);
    });

    await until(async () => (await pending()).length === 0);
    expect(await failures()).toEqual(before);
  });

  it("plays a tournament's matches", async () => {
    const cup = await started(host, [host, guest]);
    await guest.at(old).act({ id: cup.pairings[0].matchIds[0] }, 'resign');
    expect((await finished(host, cup)).standings[0].playerId).toBe(host.id);
  });

  it('has no sockets, nor any other new route', async () => {
    for (const path of ['socket', 'feed', 'tournaments'])
      expect(verdict(await host.at(old).get(`/v1/${path}`))).toBe('404 not-found');
  });

  it('lets a suspended player in, and shows a hidden match', async () => {
    const match = await pair(host, guest, { visibility: 'public' });
    const [stranger] = await field(server, 1);
    await operator(server).ok('PATCH', `/v1/matches/${match.id}`, { hidden: true });
    await operator(server).ok('PATCH', `/v1/players/${host.id}`, { suspended: true });
    const verdictsOf = async (at) =>
      [
        await host.at(at).get('/v1/matches'),
        await stranger.at(at).get(`/v1/matches/${match.id}`),
      ].map(verdict);
    await until(async () => `${await verdictsOf(server)}` === '403 suspended,404 not-found');
    expect(await verdictsOf(old)).toEqual(['200', '200']);
  });

  it('refuses the token of a deleted player', async () => {
    await host.ok('DELETE', '/v1/me');
    expect(verdict(await host.at(old).get('/v1/me'))).toBe('401 unauthenticated');
  });

  it('enforces the clocks that it can, and the others run out once it has left', async () => {
    const hurried = (game) => pair(host, guest, { game, turnSeconds: 3 });
    const resultOf = (match, at) => until(async () => (await host.at(at).read(match)).result);
    const matches = [await hurried('gwent-full'), await hurried('tic-tac-toe')];
    const plain = await hurried('gwent');

    await whileOldIsAlone(async () => expect((await resultOf(plain, old)).reason).toBe('timeout'));
    await old.kill('SIGTERM');

    for (const match of matches) expect((await resultOf(match, server)).reason).toBe('timeout');
  });
});

it('the old rebuild leaves new matches as they are', async () => {
  const matches = await Promise.all(Object.values(NEW_MATCHES).map((make) => make()));
  const rows = () =>
    query(
      `SELECT state, projection_version FROM matches WHERE id IN (${idsOf(matches)}) ORDER BY id`,
    );
  const before = await rows();
  expect((await run(process.execPath, [RELEASED, 'rebuild'], { env: settings })).code).toBe(1);
  expect(await rows()).toEqual(before);
});
