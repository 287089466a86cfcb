import { randomUUID } from 'node:crypto';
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

describe('an unlisted match', () => {
  const UNLISTED = { type: 'open', listed: false };
  const idsIn = async (caller, query) =>
    (await caller.ok('GET', `/v1/matches?${query}`)).items.map(({ id }) => id);

  it.each(['private', 'public'])('is in no list of others while it is %s', async (visibility) => {
    const label = `by link, ${visibility}`;
    const listed = await one.create({
      label,
      visibility,
      opponent: { type: 'open', listed: true },
    });
    const send = () =>
      one.ok(
        'POST',
        '/v1/matches',
        { game: 'gwent', label, visibility, opponent: UNLISTED },
        { 'idempotency-key': label },
      );
    const [match, copy] = [await send(), await send()];
    expect([listed.seats[1], match.seats[1], copy]).toEqual([{ type: 'open' }, UNLISTED, match]);

    for (const caller of [two, operator(server)])
      for (const filter of ['', `&player=${one.id}`, '&status=waiting']) {
        // A cursor would give the id away too.
        const page = await caller.ok(
          'GET',
          `/v1/matches?scope=open&limit=1&label=${label}${filter}`,
        );
        expect(page).toMatchObject({ items: [{ id: listed.id }], next: null });
      }
    for (const caller of [two, anonymous(server)])
      expect(await idsIn(caller, `scope=public&player=${one.id}`)).not.toContain(match.id);
    expect(await idsIn(one, '')).toContain(match.id);
    expect(await idsIn(operator(server), 'scope=all')).toContain(match.id);

    expect(await two.act(match, 'join')).toMatchObject({ status: 'playing', you: 1, rated: true });
    expect((await idsIn(three, 'scope=public')).includes(match.id)).toBe(visibility === 'public');
  });

  it('stays out of lists and exports if nobody ever joins', async () => {
    const match = await one.create({ visibility: 'public', opponent: UNLISTED });
    await one.act(match, 'cancel');
    expect(await idsIn(two, 'scope=public')).not.toContain(match.id);
    expect(
      await two.fetch('GET', '/v1/exports?scope=public').then((got) => got.text()),
    ).not.toContain(match.id);
  });

  it('needs an open seat', async () => {
    const computer = { type: 'computer' };
    const answers = await Promise.all(
      [
        [one, { opponent: { ...computer, listed: false } }],
        [one, { opponent: { type: 'player', id: two.id, listed: true } }],
        [one, { opponent: { type: 'open', listed: 'false' } }],
        [one, { opponent: { type: 'open' }, listed: false }],
        [operator(server), { seats: [computer, { ...computer, listed: false }] }],
      ].map(([caller, terms]) => caller.post('/v1/matches', { game: 'gwent', ...terms })),
    );
    expect(answers.map(({ status, body }) => `${status} ${body.errors[0].pointer}`)).toEqual([
      ...Array(3).fill('422 /opponent/listed'),
      '422 /listed',
      '422 /seats/1/listed',
    ]);
  });
});

describe('the invitation to a private match', () => {
  const answerTo = async ({ id }, rest) =>
    (await anonymous(server).get(`/v1/matches/${id}${rest}`)).body;
  const offer = () => one.create({ opponent: { type: 'open' } });

  it.each([
    ['waiting', () => undefined],
    ['taken', (match) => two.act(match, 'join')],
    ['withdrawn', (match) => one.act(match, 'cancel')],
    ['called-off', (match) => operator(server).act(match, 'cancel')],
  ])('says of an open seat only that it is %s', async (status, happen) => {
    const match = await offer();
    await happen(match);
    expect(await answerTo(match, '/invitation')).toEqual({ status });
    expect(await answerTo(match, '')).toEqual(await answerTo({ id: randomUUID() }, ''));
  });

  it('says nothing of a match that is hidden, or never had an open seat', async () => {
    const hidden = await offer();
    await operator(server).ok('PATCH', `/v1/matches/${hidden.id}`, { hidden: true });
    const invited = await one.create({ opponent: { type: 'player', id: two.id } });
    const missing = await answerTo({ id: randomUUID() }, '/invitation');
    for (const match of [hidden, invited, await one.create()])
      expect(await answerTo(match, '/invitation')).toEqual(missing);
  });
});
