import { GemfallClient } from '#client';
import {
  emptyDatabase,
  GEMFALL,
  launch,
  pair,
  run,
  serve,
  signUp,
  until,
} from './support/index.js';
import { browsers, button, describeInBrowser } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { swallowingProxy } from './support/swallowing-proxy.js';

const ROCK = { type: 'throw', shape: 'rock' };

let settings, server, me, other, proxy;
beforeAll(async () => (server = await serve((settings = await emptyDatabase()))));
beforeEach(async () => {
  [me, other] = [await signUp(server, 'Me'), await signUp(server, 'Other')];
  proxy = await swallowingProxy(server);
});
afterEach(() => proxy.close());

const start = (rounds = 1) => pair(me, other, { game: 'rpsls', options: { rounds } });
const connected = (options) =>
  new GemfallClient({ server: proxy.url, token: me.token, socket: true, ...options });
const sent = (pattern) => proxy.requests.filter((line) => pattern.test(line)).length;
/** A client that has never read a match does so once, to learn whether the match is its own. */
const LOOK_UP = /^GET \/v1\/matches\/[\w-]+ /;
const besidesProof = () =>
  proxy.requests.filter((line) => !LOOK_UP.test(line) && !/receipt|jwks|export/.test(line));
const HELD = /stream|wait=[1-9]/;

/** Reads a generator in the background. */
function collect(generator) {
  const items = [];
  const all = (async () => {
    for await (const item of generator) items.push(item);
    return items;
  })();
  all.catch(() => null);
  return { items, all };
}

/** Gives the stream once it has caught up. */
async function watching(client, { id, version }) {
  const stream = collect(client.stream(id));
  await until(() => stream.items.length >= version);
  return stream;
}

/** The end of a match reveals secrets, so events that were read earlier compare by their hashes. */
async function expectWholeLog(events, match) {
  const chain = (log) => log.map(({ version, type, hash }) => [version, type, hash]);
  expect(chain(events)).toEqual(chain(await me.events(match)));
}

async function restart(meanwhile = () => null) {
  await server.kill();
  // On another port, where the client does not see it.
  const aside = await serve(settings);
  await meanwhile(aside);
  await aside.kill();
  server = await serve({ ...settings, PORT: new URL(server.url).port });
}

describe('the typed client', () => {
  it('follows and plays many matches on one socket, as it would over HTTP', async () => {
    const [client, matches] = [connected(), await Promise.all([start(), start(), start()])];
    const streams = await Promise.all(matches.map((match) => watching(client, match)));
    for (const [n, match] of matches.entries()) {
      expect(await client.move(match.id, ROCK)).toEqual(await me.read(match));
      await expect(client.move(match.id, ROCK)).rejects.toMatchObject({ code: 'not-your-turn' });
      await other.move(match, ROCK);
      await expectWholeLog(await streams[n].all, match);
    }
    expect(besidesProof()).toEqual(['GET /v1/socket HTTP/1.1']);
    expect(sent(LOOK_UP)).toBe(matches.length);
  });

  it('ends at the end of a finished match, and refuses what the stream refuses', async () => {
    const { id, version } = await me.act(await start(), 'resign');
    const read = (client, ...args) => collect(client.stream(...args)).all;
    expect(await read(connected(), id, { after: version })).toEqual([]);
    expect(await read(connected(), id, { after: version + 1 })).toEqual([]);
    const live = await start();
    const refusals = [
      [read(connected(), live.id, { after: live.version + 1 }), 'version-conflict'],
      [read(connected(), me.id), 'not-found'],
      [read(connected({ token: 'unknown' }), id), 'unauthenticated'],
    ];
    for (const [stream, code] of refusals) await expect(stream).rejects.toMatchObject({ code });
  });

  it('gives two readers of one match every event', async () => {
    const [client, match] = [connected(), await start()];
    const streams = [await watching(client, match), await watching(client, match)];
    await me.act(match, 'resign');
    for (const { all } of streams) await expectWholeLog(await all, match);
  });

  it('goes on telling of a match after a stream of it has been left', async () => {
    const [client, match, stop] = [connected(), await start(3), new AbortController()];
    const mine = collect(client.watchMine({ signal: stop.signal }));
    await until(() => mine.items.length === 1);
    const stream = client.stream(match.id);
    await stream.next();
    await stream.return();
    const { version } = await other.move(match, ROCK);
    await until(() => mine.items.at(-1).match?.version === version);
    stop.abort();
    expect(sent(/socket/)).toBe(1);
  });

  it('opens no socket unless it is asked to, so a custom fetch sees everything', async () => {
    const [match, paths] = [await me.act(await start(), 'resign'), []];
    const fetch = (request) => paths.push(request.url) && globalThis.fetch(request);
    await collect(connected({ socket: undefined, fetch }).stream(match.id)).all;
    const url = `${proxy.url}/v1/matches/${match.id}`;
    await until(() => paths.length > 1);
    expect(paths).toEqual([`${url}/stream?after=0`, url]);
    expect(sent(/socket/)).toBe(0);
  });

  it.each([
    ['the move', () => proxy.kill(/socket/)],
    ['its answer', () => proxy.deafen(/socket/)],
  ])('moves once, and goes on watching, when %s is lost without a word', async (_, lose) => {
    const [client, match] = [connected(), await start(3)];
    const stream = await watching(client, match);
    expect(lose()).toBe(1);
    await client.move(match.id, ROCK, { signal: AbortSignal.timeout(9000) });
    await until(() => sent(/socket/) === 2, 5000);
    await other.act(match, 'resign');
    const events = await stream.all;
    await expectWholeLog(events, match);
    expect(events.filter(({ type }) => type === 'ShapeThrown')).toHaveLength(1);
  });

  it('resumes through a restart with no gap or repeat, and hears what ended meanwhile', async () => {
    const [client, match, ended] = [connected(), await start(3), await start()];
    const stream = await watching(client, match);
    const stop = new AbortController();
    const mine = collect(client.watchMine({ signal: stop.signal }));
    await until(() => mine.items.length === 2);
    await restart(async (aside) => {
      await other.at(aside).move(match, ROCK);
      await other.at(aside).act(ended, 'resign');
    });
    const end = await until(() =>
      mine.items.find((c) => c.matchId === ended.id && c.version > ended.version),
    );
    expect(end.version).toBe((await me.read(ended)).version);
    await until(() => proxy.open(/socket/) === 1 && proxy.open(HELD) === 0);
    await client.move(match.id, ROCK);
    await other.act(match, 'resign');
    await expectWholeLog(await stream.all, match);
    stop.abort();
    await expect(mine.all).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('makes do with HTTP while upgrades are swallowed, and takes the socket when it can', async () => {
    proxy.swallows = (line) => line.includes('/socket');
    const [client, match] = [connected(), await start(3)];
    const stream = await watching(client, match);
    await client.move(match.id, ROCK);
    expect([sent(/stream/), sent(/moves/)]).toEqual([1, 1]);
    proxy.swallows = () => false;
    await until(() => proxy.open(/stream/) === 0);
    await other.act(match, 'resign');
    await expectWholeLog(await stream.all, match);
  });

  it.each(['await stream.return()', 'stop.abort()'])('lets Node exit after %s', async (leave) => {
    const { id } = await start();
    const input = `import { GemfallClient } from 'gemfall/client';
      const client = new GemfallClient({ server: '${proxy.url}', token: '${me.token}', socket: true });
      const stop = new AbortController();
      const stream = client.stream('${id}', { signal: stop.signal });
      await stream.next();
      ${leave};`;
    expect((await run(process.execPath, ['--input-type=module'], { input })).code).toBe(0);
    expect(besidesProof()).toEqual(['GET /v1/socket HTTP/1.1']);
  });
});

describe('gemfall bot', () => {
  async function playTwenty(url) {
    const args = [GEMFALL, 'bot', 'basic', '--server', url, '--matches=20'];
    const bot = launch(process.execPath, args, { env: { GEMFALL_TOKEN: me.token } });
    const invitation = { game: 'rpsls', opponent: { type: 'player', id: me.id } };
    const matches = await Promise.all(Array.from({ length: 20 }, () => other.create(invitation)));
    await Promise.all(matches.map((match) => other.playOut(match)));
    expect((await bot.exited).code).toBe(0);
    expect(bot.stdout.match(/\(played\)/g)).toHaveLength(20);
  }

  it('plays twenty matches on one socket', async () => {
    await playTwenty(proxy.url);
    expect([sent(/socket/), sent(HELD), sent(/moves/)]).toEqual([1, 0, 0]);
  });

  it("reads a match's log from its start only once for a bot's history", async () => {
    const program = 'exec:python3 examples/simple-bot.py';
    const args = [GEMFALL, 'bot', program, '--server', proxy.url, '--matches=1'];
    const invitation = { game: 'gwent', opponent: { type: 'player', id: me.id } };
    const match = await other.create(invitation);
    const bot = launch(process.execPath, args, { env: { GEMFALL_TOKEN: me.token } });
    await other.playOut(match);
    expect((await bot.exited).stdout).toContain('(played)');
    expect(sent(/events\?after=0/)).toBe(1);
  });

  it('plays them behind a proxy that passes no upgrade', async () => {
    const plain = await startPrefixProxy(server);
    await playTwenty(plain.url).finally(plain.stop);
  });
});

describeInBrowser('the browser', () => {
  const open = browsers();
  const duel = () => pair(me, other, { options: { starter: 1 } });
  const says = (page, text) => page.locator('.status', { hasText: text }).waitFor();

  it('follows a live match in each of ten tabs, before and after a restart', async () => {
    const first = await open(proxy.url, { player: me });
    const tabs = [];
    for (let n = 0; n < 10; n++) {
      const [match, page] = [await duel(), n === 0 ? first : await first.context().newPage()];
      await page.goto(`${proxy.url}/#/match/${match.id}`);
      await says(page, 'Waiting for Other');
      tabs.push({ match, page });
    }
    // A tab has one socket for its table, and one for its alerts.
    const settled = () => until(() => proxy.open(/socket/) === 20 && proxy.open(HELD) === 0);
    await settled();
    for (const { match } of tabs) await other.move(match, { type: 'pass' });
    for (const { page } of tabs) await says(page, 'Your turn');

    await restart();
    await settled();
    for (const { match } of tabs) await other.act(match, 'resign');
    for (const { page } of tabs) {
      await page.getByRole('heading', { name: /by resignation/ }).waitFor();
      expect(await page.locator('.away').count()).toBe(0);
    }
  });

  it('holds no request for Home or beside a match, and one for a tournament on show', async () => {
    const { id } = await me.ok('POST', '/v1/tournaments', {
      name: 'Cup',
      game: 'rpsls',
      format: 'round-robin',
      visibility: 'public',
    });
    for (const entrant of [me, other]) await entrant.ok('POST', `/v1/tournaments/${id}/join`);
    await me.ok('POST', `/v1/tournaments/${id}/start`);
    const match = await until(
      async () => (await me.ok('GET', `/v1/tournaments/${id}`)).yourMatchId,
    );
    const page = await open(`${proxy.url}/#/match/${match}`, { player: me });
    await page.getByRole('link', { name: 'Cup' }).waitFor();
    await button(await open(proxy.url, { player: me }), 'Invite a friend').waitFor();
    expect(sent(HELD)).toBe(0);
    const onlooker = await open(`${proxy.url}/#/tournament/${id}`, {
      player: await signUp(server),
    });
    const before = await onlooker.locator('.progress').textContent();
    // The first is answered at once, and the second waits for a change.
    await until(() => sent(HELD) === 2);
    // As when another tab is chosen, which a headless browser never does.
    await onlooker.evaluate(`
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));`);
    await other.act({ id: match }, 'resign');
    await until(async () => (await onlooker.locator('.progress').textContent()) !== before);
    // A finished match's ratings are waited for, but only until they have been worked out.
    const held = proxy.requests.filter((line) => HELD.test(line) && !/ratings/.test(line));
    expect(held).toHaveLength(2);
  });

  it.each([
    ['passes upgrades', true, []],
    ['passes none', false, ['stream', 'moves']],
  ])('plays under a prefix, behind a proxy that %s', async (_, upgrades, expected) => {
    const prefixed = await startPrefixProxy({ url: proxy.url }, {}, { upgrades });
    try {
      const match = await duel();
      const page = await open(`${prefixed.url}/#/match/${match.id}`, { player: me });
      await says(page, 'Waiting for Other');
      await until(() => sent(upgrades ? /socket/ : /stream/) > 0);
      await other.move(match, (await other.read(match)).legalMoves[0]);
      await says(page, 'Your turn');
      await button(page, 'Pass').last().click();
      await says(page, 'Waiting for Other');
      expect(['stream', 'moves'].filter((way) => sent(new RegExp(way)) > 0)).toEqual(expected);
    } finally {
      prefixed.stop();
    }
  });
});
