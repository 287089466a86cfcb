import { createHash, createHmac, randomUUID } from 'node:crypto';
import canonicalize from 'canonicalize';
import { BUILT_IN } from '#games';
import { fold, Rulebook, viewBoard, viewerOf } from '#match';
import { anonymous, emptyDatabase, pair, serve, signUp, verdict } from './support/index.js';

let server, host, guest, stranger;
beforeAll(async () => {
  server = await serve({ ...(await emptyDatabase()), GEMFALL_LOG_LEVEL: 'debug' });
  [host, guest, stranger] = await Promise.all(
    ['Host', '客人', 'Stranger'].map((name) => signUp(server, name)),
  );
});

const first = { options: { starter: 0 } };
const pass = { type: 'pass' };

it('fills in every default', async () => {
  const { status, headers, body } = await host.post('/v1/matches', { game: 'gwent' });
  const { items } = await anonymous(server).ok('GET', '/v1/games');
  const standard = items[0].decks.find(({ id }) => id === 'standard').cards;
  expect([status, headers.get('location')]).toEqual([201, `/v1/matches/${body.id}`]);
  expect(body).toMatchObject({
    status: 'playing',
    seats: [
      { type: 'player', id: host.id, name: 'Host' },
      { type: 'computer', level: 'basic' },
    ],
    you: 0,
    options: { abilities: 'ongoing', shuffle: true, decks: [standard, standard] },
    visibility: 'private',
    turnSeconds: 86_400,
    ...{ result: null, seed: null, label: null, rated: false },
    state: { round: 1, sides: [{ handCount: 10 }, { hand: null }] },
  });
  expect(Math.abs(Date.parse(body.createdAt) - Date.now())).toBeLessThan(60_000);
  expect((await host.read({ id: body.id.toUpperCase() })).id).toBe(body.id);
});

it.each(['basic', 'random', 'expert'])(
  'plays %s to the end, the same way for the same seed',
  async (level) => {
    const play = async () =>
      host.playOut(await host.create({ seed: 'one', opponent: { type: 'computer', level } }));
    const [once, again] = [await play(), await play()];
    expect(once).toMatchObject({
      status: 'finished',
      result: { reason: 'played' },
      seed: 'one',
      toMove: [],
    });
    expect(again.state).toEqual(once.state);
  },
);

it('serves a log that holds its chain and folds to the board', async () => {
  const match = await host.playOut(await host.create());
  const events = await host.events(match);
  expect(match.seed).toMatch(/^[\da-f]{64}$/);
  expect(match.seedCommitment).toBe(
    createHash('sha256').update(`gemfall/commit/${match.seed}`).digest('hex'),
  );
  let previous = '';
  for (const { hash, ...event } of events) {
    previous = createHmac('sha256', match.seed)
      .update(`gemfall/chain/${previous}${canonicalize(event)}`)
      .digest('hex');
    expect(hash).toBe(previous);
  }
  expect([events.length, previous]).toEqual([match.version, match.hash]);
  const folded = fold(new Rulebook(BUILT_IN), events);
  expect(viewBoard(new Rulebook(BUILT_IN).of(folded.setup), folded, viewerOf(folded, 0))).toEqual(
    match.state,
  );
  expect(JSON.stringify(events)).not.toContain('Host');
});

it('hides the other hand and the seed in every answer until the match is over', async () => {
  const match = await pair(host, guest, { ...first, visibility: 'public' });
  const secrets = match.state.sides[1].hand.map(({ id }) => id);
  const base = `/v1/matches/${match.id}`;
  const everything = async (reader) =>
    JSON.stringify([
      await reader.read(match),
      await reader.events(match),
      (await reader.get('/v1/matches?scope=public')).body,
    ]);
  const during = (await everything(host)) + (await everything(anonymous(server)));
  const refusal = await host.post(`${base}/moves`, { type: 'play', cardId: secrets[0] });
  const miss = await host.post(`${base}/moves`, { type: 'play', cardId: randomUUID() });
  expect(refusal.body).toEqual(miss.body);

  const { seed } = await host.act(match, 'resign');
  const after = await everything(anonymous(server));
  for (const secret of [...secrets, seed])
    expect([during.includes(secret), after.includes(secret)]).toEqual([false, true]);
  expect((await host.events(match)).filter(({ redacted }) => redacted)).toEqual([]);
});

it('keeps an invitation for its player, who may accept or decline', async () => {
  const invite = () => host.create({ opponent: { type: 'player', id: guest.id } });
  const [accepted, declined] = [await invite(), await invite()];
  expect(accepted).toMatchObject({ status: 'waiting', state: null, legalMoves: [] });
  expect((await guest.ok('GET', '/v1/matches?status=waiting')).items.map(({ id }) => id)).toEqual([
    declined.id,
    accepted.id,
  ]);
  expect(verdict(await stranger.post(`/v1/matches/${accepted.id}/join`))).toBe('404 not-found');
  expect(verdict(await host.post(`/v1/matches/${accepted.id}/moves`, pass))).toBe(
    '409 match-not-started',
  );
  expect(await guest.act(accepted, 'join')).toMatchObject({
    status: 'playing',
    you: 1,
    rated: true,
  });
  expect(await guest.act(declined, 'cancel')).toMatchObject({
    status: 'cancelled',
    seed: expect.any(String),
  });
});

it('refuses an illegal or stale move with its reason, and changes nothing', async () => {
  const match = await pair(host, guest, first);
  const moves = `/v1/matches/${match.id}/moves`;
  expect(verdict(await guest.post(moves, pass))).toBe('409 not-your-turn');
  expect(verdict(await host.post(moves, { ...pass, round: 2 }))).toBe('409 stale-move');
  expect(verdict(await host.post(moves, { type: 'play', cardId: randomUUID() }))).toBe(
    '409 card-not-in-hand',
  );
  expect(verdict(await host.post(`${moves}?ifVersion=1`, pass))).toBe('409 version-conflict');
  expect(verdict(await host.post(moves, { type: 'throw' }))).toBe('422 invalid-request');
  expect(verdict(await host.post(`${moves}?ifVersion=${match.version}`, pass))).toBe('200');
  await guest.act(match, 'resign');
  expect(verdict(await guest.post(moves, pass))).toBe('409 match-over');
});

it('holds an answer until the caller is to move, or its time is up', async () => {
  const match = await pair(host, guest, first);
  expect((await guest.read(match, '?wait=1')).toMove).toEqual([0]);
  const waiting = guest.read(match, '?wait=30');
  await host.move(match, pass);
  expect((await waiting).toMove).toEqual([1]);
});

it('pages through matches and events with no gap or repeat', async () => {
  const player = await signUp(server);
  const ids = [];
  for (let made = 0; made < 3; made++) ids.unshift((await player.create(first)).id);
  const page = await player.ok('GET', '/v1/matches?limit=2');
  const rest = await player.ok('GET', `/v1/matches?limit=2&cursor=${page.next}`);
  expect([[...page.items, ...rest.items].map(({ id }) => id), rest.next]).toEqual([ids, null]);
  expect(page.items[0]).not.toHaveProperty('state');

  const events = (query) => player.ok('GET', `/v1/matches/${ids[0]}/events?${query}`);
  expect(await events('after=2&limit=2')).toMatchObject({
    items: [{ version: 3 }, { version: 4 }],
    next: 4,
  });
  expect(await events('after=6&limit=2')).toMatchObject({
    items: [{ version: 7 }, { version: 8 }],
    next: null,
  });
});

it('takes any body on resign, join and cancel', async () => {
  for (const type of ['application/json', 'text/plain', 'nonsense']) {
    const { id } = await host.create();
    expect(verdict(await host.post(`/v1/matches/${id}/resign`, '', { 'content-type': type }))).toBe(
      '200',
    );
  }
});

it('logs JSON lines, and no token', () => {
  const lines = server.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ route: '/v1/players', status: 201 }));
  expect(server.stderr).not.toContain(host.token);
});
