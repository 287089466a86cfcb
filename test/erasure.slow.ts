import { verify } from '#games';
import {
  describeOnPostgres,
  emptyDatabase,
  openStream,
  operator,
  pair,
  run,
  serve,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { has } from './support/terminal.js';

const NAME = 'Zebedee';
const RPSLS = { game: 'rpsls' };

describeOnPostgres('erasure', () => {
  let settings, one, other;
  beforeAll(async () => {
    settings = { ...(await emptyDatabase()), ...TO_LOOPBACK };
    one = await serve(settings);
    other = await serve({ ...settings, GEMFALL_GAMES: 'examples/four-in-a-row.ts' });
  });
  afterAll(stopReceivers);

  it('ends every match, and leaves old ones provable under a tombstone', async () => {
    const [ann, bob] = [await signUp(other, 'Ann'), await signUp(other, 'Bob')];
    const running = await pair(bob, ann, RPSLS);
    const offered = await ann.create({ opponent: { type: 'player', id: bob.id } });
    const invited = await bob.create({ opponent: { type: 'player', id: ann.id } });
    const waiting = ann.get(`/v1/matches/${offered.id}?wait=30`);
    const stream = await openStream(ann, running);

    expect((await ann.at(one).send('DELETE', '/v1/me')).status).toBe(204);
    expect([await stream.ended, verdict(await waiting), verdict(await ann.get('/v1/me'))]).toEqual([
      'closed',
      '401 unauthenticated',
      '401 unauthenticated',
    ]);
    const endings = [running, offered, invited].map(
      async (match) => (await bob.events(match)).at(-1).data,
    );
    expect(await Promise.all(endings)).toEqual([
      { winner: 0, reason: 'resigned', ranks: [1, 2] },
      { reason: 'withdrawn' },
      { reason: 'declined' },
    ]);
    await until(async () => (await bob.read(running)).seats[1].name === 'Deleted player', 5000);
    expect(verify(await bob.ok('GET', `/v1/matches/${running.id}/export`)).status).toBe('holds');

    const [boss, path] = [operator(one), `/v1/players/${ann.id}`];
    const afterwards = await Promise.all([
      boss.send('PATCH', path, { name: 'Back' }),
      boss.post(`${path}/token`),
      boss.send('DELETE', path),
      bob.post('/v1/matches', { ...RPSLS, opponent: { type: 'player', id: ann.id } }),
      bob.post(`/v1/matches/${running.id}/rematch`),
    ]);
    expect(afterwards.map(({ status }) => status)).toEqual([404, 404, 204, 422, 409]);
    expect((await boss.get('/v1/players')).text).not.toContain(ann.id);
  });

  (has('pg_dump') ? it : it.skip)('leaves the name nowhere in a dump', async () => {
    const [zeb, bob] = [await signUp(one, NAME), await signUp(one, 'Bob')];
    const receiver = await startReceiver(
      ({ raw }, response) => void response.writeHead(500).end(raw),
    );
    await bob.ok('POST', '/v1/webhooks', { url: receiver.url });
    const own = () => zeb.ok('POST', '/v1/webhooks', { url: `${receiver.url}?for=${NAME}` });
    const [kept, dropped] = [await own(), await own()];
    await zeb.ok('DELETE', `/v1/webhooks/${dropped.id}`);
    const [{ id: ready }] = (await zeb.ok('GET', '/v1/games')).items.find(
      ({ id }) => id === 'gwent-full',
    ).decks;
    const deck = await zeb.ok(
      'POST',
      '/v1/decks',
      { name: `${NAME}'s`, deck: ready },
      { 'idempotency-key': NAME },
    );
    await pair(zeb, bob, { game: 'gwent-full', deck: deck.id });
    await until(() => receiver.requests.some(({ raw }) => raw.includes(NAME)));

    const dump = async () => (await run('pg_dump', [settings.DATABASE_URL])).stdout;
    const traces = (text) => [NAME, kept.secret].filter((trace) => text.includes(trace));
    expect(traces(await dump())).toHaveLength(2);
    await operator(other).ok('DELETE', `/v1/players/${zeb.id}`);
    const after = await dump();
    expect([after.includes(zeb.id), traces(after)]).toEqual([true, []]);
  });

  it('is finished by another server, if its own lacks the game or dies half-way', async () => {
    const [ann, cat, bob] = await Promise.all(
      ['Ann', 'Cat', 'Bob'].map((name) => signUp(other, name)),
    );
    const matches = [await pair(ann, bob, { game: 'four-in-a-row' }), await pair(cat, bob, RPSLS)];
    await operator(one).ok('DELETE', `/v1/players/${ann.id}`);
    const cutOff = cat
      .at(one)
      .send('DELETE', '/v1/me')
      .catch(() => null);
    await until(
      async () => (await operator(other).ok('GET', '/v1/players?name=Cat')).items.length === 0,
    );
    await one.kill();
    await cutOff;
    for (const match of matches)
      expect(await until(async () => (await bob.read(match)).result)).toEqual({
        winner: 1,
        reason: 'resigned',
        ranks: [2, 1],
      });
  });
});
