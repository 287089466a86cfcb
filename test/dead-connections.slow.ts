import { setTimeout as sleep } from 'node:timers/promises';
import { GemfallClient } from '#client';
import { emptyDatabase, pair, serve, signUp, until } from './support/index.js';
import { browsers, button, describeInBrowser } from './support/pages.js';
import { swallowingProxy } from './support/swallowing-proxy.js';

let server, player, other, proxy;
beforeAll(async () => {
  server = await serve(await emptyDatabase());
  [player, other] = [await signUp(server, 'Me'), await signUp(server, 'Other')];
});
beforeEach(async () => (proxy = await swallowingProxy(server)));
afterEach(() => proxy.close());

const start = () => pair(player, other, { turnSeconds: 60, options: { starter: 0 } });
const sent = (pattern) => proxy.requests.filter((line) => pattern.test(line));
const reply = async (match) =>
  other.move(match, (await other.read(match, '?wait=30')).legalMoves[0]);
/** Shorter than the silence after which a connection is given up, which therefore saves no test. */
const SOON = { timeout: 15_000 };

describe('the typed client', () => {
  const connected = (options) =>
    new GemfallClient({ server: proxy.url, token: player.token, ...options });

  it('gets a move through several dead connections, once, and revives its stream', async () => {
    // A request for proof could take one of the dead connections before the move does.
    const [client, match] = [connected({ proof: false }), await start()];
    const signal = AbortSignal.timeout(SOON.timeout);
    const stream = client.stream(match.id, { after: match.version - 1, signal });
    await stream.next();
    await Promise.all([client.me(), client.me(), client.me()]);
    expect(proxy.kill()).toBeGreaterThanOrEqual(3);

    await client.move(match.id, { type: 'pass' }, { signal });
    expect((await stream.next()).value.type).toBe('PlayerPassed');
    await stream.return();
    expect(sent(/moves/).length).toBeGreaterThanOrEqual(3);
    expect((await player.events(match)).filter(({ type }) => type === 'PlayerPassed')).toHaveLength(
      1,
    );
  });

  it('lets a slow server answer, and copies neither a wait nor a sign-up', async () => {
    const match = await pair(player, other, { options: { starter: 1 } });
    const calls = [];
    const slow = connected({
      async fetch(request) {
        calls.push(request.method);
        const response = await fetch(request);
        await sleep(3500, null, { signal: request.signal });
        return response;
      },
    });
    const [me] = await Promise.all([
      slow.me(),
      slow.register('Slow'),
      connected().read(match.id, { wait: 3 }),
    ]);
    expect([me.id, calls.filter((method) => method === 'POST'), sent(/wait=/).length]).toEqual([
      player.id,
      ['POST'],
      1,
    ]);
  });
});

describeInBrowser('the table', () => {
  const open = browsers();
  /** How many watches of the match the server has agreed to. */
  let watches;
  async function sitAt(match) {
    watches = 0;
    const page = await open(proxy.url, { player });
    page.on('websocket', (socket) => {
      let isTable = false;
      socket.on('framesent', ({ payload }) => (isTable ||= 'matchId' in JSON.parse(payload)));
      socket.on('framereceived', ({ payload }) => {
        const { type, version } = JSON.parse(payload);
        if (isTable && type === 'done' && version === undefined) watches++;
      });
    });
    await page.goto(`${proxy.url}/#/match/${match.id}`);
    await page.locator('.playable').first().waitFor();
    await until(() => watches > 0);
    return page;
  }
  const says = (page, text) => page.locator('.status', { hasText: text }).waitFor(SOON);

  it('shows a move on its way when every connection has died, and then the reply', async () => {
    const match = await start();
    const page = await sitAt(match);
    await page.evaluate(
      `Promise.all([1, 2, 3, 4, 5].map((n) => fetch('/health/ready?' + n).then((r) => r.text())))`,
    );
    expect(proxy.kill()).toBeGreaterThanOrEqual(3);
    await page.locator('.playable').first().click();
    await says(page, 'Sending your move');
    await says(page, 'Waiting for Other');

    // Now the socket alone dies, with no move to give that away.
    await until(() => watches > 1);
    proxy.kill(/socket/);
    await reply(match);
    await says(page, 'Your turn');
  });

  it('resigns while a move is still on its way', async () => {
    const page = await sitAt(await start());
    proxy.swallows = (line) => line.includes('/moves');
    proxy.kill(/socket/);
    await button(page, 'Pass').last().click();
    await says(page, 'Sending your move');
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Resign').click();
    await page.getByRole('heading', { name: 'Other wins the match by resignation' }).waitFor(SOON);
  });

  it('stays through 500s on its stream and its reads', async () => {
    const match = await start();
    const page = await sitAt(match);
    const faults = { stream: 1, read: 5 };
    const fail = (kind) => (route) =>
      faults[kind]-- > 0
        ? route.fulfill({
            status: 500,
            contentType: 'application/problem+json',
            body: '{"status":500}',
          })
        : route.continue();
    // A watch that fails on the socket is tried as a stream.
    await page.routeWebSocket('**/v1/socket', (socket) => socket.close());
    await page.route('**/stream?*', fail('stream'));
    await page.reload();
    await says(page, 'Your turn');
    await page.route(`**/v1/matches/${match.id}`, fail('read'));
    await player.move(match, { type: 'pass' });
    await says(page, 'Waiting for Other');
    expect([faults.stream < 0, faults.read < 0]).toEqual([true, true]);
  });
});
