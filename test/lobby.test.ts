import {
  anonymous,
  emptyDatabase,
  operator,
  pair,
  serve,
  signUp,
  verdict,
} from './support/index.js';

let server, one, two, three;
beforeAll(async () => {
  server = await serve({ ...(await emptyDatabase()), GEMFALL_SIGNUP: 'operator' });
  const register = async (name) =>
    Object.assign(anonymous(server), await operator(server).ok('POST', '/v1/players', { name }));
  [one, two, three] = await Promise.all(['One', 'Two', 'Three'].map(register));
});

it('lets only the operator create players when sign-up is closed', async () => {
  await expect(signUp(server)).rejects.toThrow('401');
  expect(verdict(await one.post('/v1/players', { name: 'Four' }))).toBe('403 forbidden');
});

it('warns when sign-up is closed and there is no operator to do it', async () => {
  const closed = { GEMFALL_SIGNUP: 'operator', GEMFALL_OPERATOR_TOKEN: '' };
  const { stderr } = await (await serve({ ...(await emptyDatabase()), ...closed })).kill('SIGTERM');
  expect(stderr).toContain('Nobody can sign up');
  expect(server.stderr).not.toContain('Nobody can sign up');
});

it('filters lists', async () => {
  const seats = [two, three].map(({ id }) => ({ type: 'player', id }));
  await one.create({ label: 'open', opponent: { type: 'open' } });
  await one.create({ label: 'public', game: 'rpsls', visibility: 'public' });
  await two.create({ label: 'invited', opponent: { type: 'player', id: one.id } });
  await operator(server).create({ label: "paired'; --", seats, options: { starter: 1 } });
  const labels = async (caller, query) =>
    (await caller.ok('GET', `/v1/matches?${query}`)).items.map(({ label }) => label);

  expect(await labels(one, '')).toEqual(['invited', 'public', 'open']);
  expect(await labels(one, 'game=rpsls')).toEqual(['public']);
  expect(await labels(one, `status=waiting&player=${two.id.toUpperCase()}`)).toEqual(['invited']);
  expect(await labels(three, 'scope=open')).toEqual(['open']);
  expect(await labels(anonymous(server), 'scope=public')).toEqual(['public']);
  expect([await labels(two, 'toMove=me'), await labels(three, 'toMove=me')]).toEqual([
    [],
    ["paired'; --"],
  ]);
  expect(await labels(operator(server), `scope=all&player=${two.id}`)).toEqual([
    "paired'; --",
    'invited',
  ]);
  expect(await labels(operator(server), "scope=all&label=paired'; --")).toEqual(["paired'; --"]);
  expect(verdict(await one.get('/v1/matches?scope=all'))).toBe('403 forbidden');
  expect(verdict(await one.post('/v1/matches', { game: 'gwent', seats }))).toBe('403 forbidden');
});

it.each(['gwent', 'rpsls'])('plays two computers at %s for the operator', async (game) => {
  const match = await operator(server).create(
    { game, seats: Array(2).fill({ type: 'computer' }) },
    '?wait=30',
  );
  expect(match).toMatchObject({ you: null, rated: false, result: { reason: 'played' } });
});

it('counts only rated matches in records', async () => {
  await two.act(await pair(one, two), 'resign');
  await two.act(await pair(one, two, { options: { starter: 0 } }), 'resign');
  await two.act(await two.create(), 'resign');
  const tie = await pair(two, one, { game: 'rpsls', options: { rounds: 1 } });
  for (const player of [one, two]) await player.move(tie, { type: 'throw', shape: 'rock' });

  expect((await one.ok('GET', '/v1/me')).record).toEqual({
    gwent: { wins: 1, losses: 0, draws: 0 },
    'gwent-full': { wins: 0, losses: 0, draws: 0 },
    rpsls: { wins: 0, losses: 0, draws: 1 },
  });
  expect((await one.ok('GET', `/v1/players/${two.id}`)).record.gwent).toEqual({
    wins: 0,
    losses: 1,
    draws: 0,
  });
});
