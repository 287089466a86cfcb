import { anonymous, emptyDatabase, operator, serve, signUp, verdict } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';

let server, player, plain, telling;
beforeAll(async () => {
  server = await serve(await emptyDatabase());
  player = await signUp(server);
  plain = await startPrefixProxy(server);
  telling = await startPrefixProxy(server, { 'x-forwarded-prefix': '/club/gemfall' });
});
afterAll(() => [plain, telling].forEach((proxy) => proxy.stop()));

it('gives a Location, and a document, that lead through the proxy', async () => {
  const { headers, body } = await player.at(telling).post('/v1/matches', { game: 'gwent' });
  expect(new URL(headers.get('location'), telling.url).href).toBe(
    `${telling.url}/v1/matches/${body.id}`,
  );
  const { servers } = await anonymous(telling).ok('GET', '/openapi.json');
  expect(servers).toEqual([{ url: '/club/gemfall' }]);
});

it.each([
  ['/gemfall/', '/gemfall'],
  ['/', ''],
  ['//other.example', ''],
  ['/\\other.example', ''],
  ['https://other.example', ''],
  ['/a/../b', ''],
])('reads the prefix %s as "%s"', async (sent, prefix) => {
  const forwarded = { 'x-forwarded-prefix': sent };
  const { headers, body } = await player.post('/v1/matches', { game: 'gwent' }, forwarded);
  expect(headers.get('location')).toBe(`${prefix}/v1/matches/${body.id}`);
});

it.each([
  ['Basic YTpi', '/health/ready', '200'],
  ['Basic YTpi', '/v1/games', '200'],
  ['Digest username="a", realm="b"', '/v1/matches?scope=public', '200'],
  ["Bearer the-proxy's-own", '/health/live', '200'],
  ['Basic YTpi', '/v1/me', '401 unauthenticated'],
  ['Basic YTpi', '/metrics', '401 unauthenticated'],
  ['Bearer unknown', '/v1/games', '401 unauthenticated'],
  ['a-token-with-no-scheme', '/v1/games', '401 unauthenticated'],
])('with Authorization: %s, answers %s with %s', async (authorization, path, expected) => {
  expect(verdict(await anonymous(server).get(path, { authorization }))).toBe(expected);
});

it.each([
  ['/nothing', 'text/html', 404, 'text/html'],
  ['/100%', 'text/html', 400, 'text/html'],
  ['/nothing', '*/*', 404, 'application/problem+json'],
  ['/v1/nothing', 'text/html', 404, 'application/problem+json'],
])('answers %s for %s with %i as %s', async (path, accept, status, type) => {
  const answer = await anonymous(server).get(path, { accept });
  expect([answer.status, answer.headers.get('content-type').split(';')[0]]).toEqual([status, type]);
});

it('accepts the example of every body, except as a token', async () => {
  const { paths } = await anonymous(server).ok('GET', '/openapi.json');
  // The webhook's owner plays no match, so nothing is ever sent to the example's URL.
  const owner = await signUp(server);
  const host = await signUp(server);
  const open = await host.ok('POST', '/v1/matches', { game: 'gwent', opponent: { type: 'open' } });
  const over = await player.create({ opponent: { type: 'computer', level: 'basic' } });
  await player.act(over, 'resign');
  const own = await player.create({ opponent: { type: 'open' } });
  const targets = {
    '/v1/matches/{id}/computer': own.id,
    '/v1/matches/{id}/join': open.id,
    '/v1/matches/{id}/rematch': over.id,
  };
  const ids = {};
  const withBodies = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { requestBody }]) =>
      requestBody ? [[method, path, requestBody.content['application/json'].example]] : [],
    ),
  );
  expect(withBodies.length).toBeGreaterThanOrEqual(7);
  for (const [method, path, example] of withBodies) {
    const [, , kind] = path.split('/');
    const moderates = method === 'patch' && ['players', 'matches', 'tournaments'].includes(kind);
    const caller = moderates ? operator(server) : kind === 'webhooks' ? owner : player;
    const target = targets[path] ?? ids[kind];
    expect([path, example]).toEqual([path, expect.any(Object)]);
    if (path === '/v1/me/token') {
      await expect(caller.ok('PUT', path, example)).rejects.toThrow(/random bytes/);
      continue;
    }
    if (kind === 'sign-in') {
      // The body has passed by the time that the server says it has no provider.
      expect((await caller.post(path, example)).status).toBe(404);
      expect((await caller.post(path, {})).status).toBe(422);
      continue;
    }
    const { id } = await caller.ok(method.toUpperCase(), path.replace('{id}', target), example);
    ids[kind] ??= id;
  }
});

describeInBrowser('in a browser, under a prefix that the server is not told', () => {
  const open = browsers();

  it.each(['/docs', '/docs/'])('%s keeps the token, and creates a match', async (path) => {
    const page = await open(plain.url + path, { viewport: { width: 1280, height: 900 } });
    await page.locator('.auth-wrapper .authorize').click();
    await page.locator('.modal-ux input').fill(player.token);
    await button(page, 'Apply credentials').click();
    await page.reload();

    await page.locator('[id$="-createMatch"] .opblock-summary-control').click();
    await button(page, 'Try it out').click();
    const answered = page.waitForResponse(`${plain.url}/v1/matches`);
    await button(page, 'Execute').click();
    expect((await answered).status()).toBe(201);
  });

  it.each(['/nothing', '/no/such/page/?a=/b'])('%s shows the way home', async (path) => {
    const page = await open(plain.url + path);
    expect(await page.getByRole('heading').textContent()).toBe('There is no such page');
    expect(await page.getByRole('link').evaluate(({ href }) => href)).toBe(`${plain.url}/`);
    await expectAccessible(page);
  });
});
