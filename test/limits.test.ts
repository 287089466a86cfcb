import {
  anonymous,
  Caller,
  copyRows,
  emptyDatabase,
  itOnPostgres,
  operator,
  serve,
  signUp,
  verdict,
} from './support/index.js';

const statuses = async (count, send) => {
  const answers = [];
  while (answers.length < count) answers.push((await send(answers.length)).status);
  return answers;
};

describe('a limit of 3 requests a minute, behind a trusted proxy', () => {
  let server;
  beforeAll(async () => {
    server = await serve({
      ...(await emptyDatabase()),
      GEMFALL_RATE_LIMIT: '3',
      GEMFALL_TRUST_PROXY: '127.0.0.1/32',
    });
  });
  const from = (address) => ({ 'x-forwarded-for': address });
  const games = (address) => anonymous(server).get('/v1/games', from(address));
  const register = (caller, address) => caller.post('/v1/players', { name: 'A' }, from(address));

  it('holds for each player alone, and says how long to wait', async () => {
    const [one, other] = [await signUp(server), await signUp(server)];
    expect(await statuses(3, () => one.get('/v1/me'))).toEqual([200, 200, 200]);
    const refused = await one.get('/v1/me');
    expect(verdict(refused)).toBe('429 rate-limited');
    expect(refused.headers.get('retry-after')).toMatch(/^([1-5]?\d|60)$/);
    expect((await other.get('/v1/me')).status).toBe(200);
  });

  it('holds for each address that the proxy names, and not for one that its client made up', async () => {
    expect(await statuses(4, (n) => games(`192.0.2.${n}, 198.51.100.1`))).toEqual([
      200, 200, 200, 429,
    ]);
    expect((await games('198.51.100.2')).status).toBe(200);
  });

  it('takes an IPv6 /64 as one address', async () => {
    expect(await statuses(4, (n) => games(`2001:db8::${n}`))).toEqual([200, 200, 200, 429]);
    expect((await games('2001:db8:0:1::1')).status).toBe(200);
  });

  it('counts sign-ups by address, even if each new player makes the next', async () => {
    let caller = anonymous(server);
    const next = async () => {
      const answer = await register(caller, '198.51.100.3');
      caller = new Caller(server, answer.body);
      return answer;
    };
    expect(await statuses(4, next)).toEqual([201, 201, 201, 429]);
  });

  it('counts wrong tokens by address', async () => {
    const guess = (n) =>
      new Caller(server, { token: `guess${n}` }).get('/v1/me', from('198.51.100.4'));
    expect(await statuses(4, guess)).toEqual([401, 401, 401, 429]);
  });

  it('leaves health checks and metrics alone', async () => {
    expect(await statuses(4, () => anonymous(server).get('/health/ready'))).not.toContain(429);
    expect(await statuses(4, () => operator(server).get('/metrics'))).not.toContain(429);
  });
});

it('ignores X-Forwarded-For where no proxy is trusted', async () => {
  const server = await serve({ ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '1' });
  const games = (n) => anonymous(server).get('/v1/games', { 'x-forwarded-for': `192.0.2.${n}` });
  expect(await statuses(2, games)).toEqual([200, 429]);
});

itOnPostgres('refuses a match beyond 1,000 unfinished ones, unless limits are lifted', async () => {
  const settings = await emptyDatabase();
  const [limited, lifted] = await Promise.all([
    serve(settings),
    serve({ ...settings, GEMFALL_RATE_LIMIT: '0' }),
  ]);
  const [player, other] = [await signUp(limited), await signUp(limited)];
  const request = { game: 'rpsls', opponent: { type: 'open' } };
  const create = (key) => player.post('/v1/matches', request, { 'idempotency-key': key });
  const first = (await create('first')).body;
  await copyRows(settings.DATABASE_URL, first, 999);

  expect(verdict(await create('second'))).toBe('429 rate-limited');
  expect(verdict(await player.post(`/v1/matches/${(await other.create(request)).id}/join`))).toBe(
    '429 rate-limited',
  );
  expect(await create('first')).toMatchObject({ status: 201, body: { id: first.id } });
  await player.act(first, 'cancel');
  expect((await create('second')).status).toBe(201);
  expect((await player.at(lifted).post('/v1/matches', request)).status).toBe(201);
});
