// The proof on a match's end screen, against an honest server and against one that lies.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { insecurely } from './support/browser.mjs';
import {
  emptyDatabase,
  gemfall,
  hosted,
  pair,
  scratchFolder,
  signUp,
  until,
} from './support/index.js';
import { startLyingProxy } from './support/lying-proxy.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { verifySigned } from '#games';

const EXPORT = 'GET /v1/matches/:id/export';

describeInBrowser('the proof of a finished match', () => {
  const open = browsers();
  let server, prefixed, liar, ann, bob;
  beforeAll(async () => {
    server = await hosted(await emptyDatabase());
    [prefixed, liar] = [
      await startPrefixProxy(server),
      await startLyingProxy(server, { pages: true }),
    ];
    [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
  });
  beforeEach(() => liar.reset());
  afterAll(() => [prefixed, liar].forEach((proxy) => proxy.stop()));

  const proof = (page) => page.getByRole('region', { name: 'Proof' });
  const visit = ({ url }, { id }, player) => open(`${url}/#/match/${id}`, { player });
  const finished = async (terms) =>
    ann.act(await pair(ann, bob, { visibility: 'public', ...terms }), 'resign');

  async function start(page) {
    await button(page, 'Play the computer').click();
    await button(page, 'Resign').waitFor();
    return page.url().split('/').at(-1);
  }
  async function resign(page) {
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Resign').click();
  }
  /** Gives all that is said under Details. */
  async function told(page, headline) {
    await proof(page).getByText(headline, { exact: true }).waitFor();
    await button(page, 'Details').press('Enter');
    await page.locator('.proof [aria-expanded=true]').waitFor();
    return proof(page).innerText();
  }

  it('holds the server to its deal after a reload and in another tab, on plain HTTP', async () => {
    const first = await open(`${insecurely(prefixed.url)}/`);
    const scripts = [];
    first.on('request', (request) => /\.js$/.test(request.url()) && scripts.push(request.url()));
    await start(first);
    expect(scripts).toEqual([]);
    await first.reload();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await resign(second);
    for (const page of [second, first]) {
      await page.bringToFront();
      const said = await told(page, 'Verified on this device');
      expect(said).toMatch(
        /won by resignation.*Proved.*could not choose the deal.*signed this whole log.*Not proved/s,
      );
      expect(said).toContain('That is the whole match.');
      expect(said).toContain("This page's own code comes from the server");
    }
    await expectAccessible(first);
  });

  it("sends a joiner's entropy, and gives a spectator the lesser proof", async () => {
    const match = await ann.create({ opponent: { type: 'open' }, visibility: 'public' });
    const page = await visit(server, match, bob);
    await button(page, 'Join').click();
    await resign(page);
    expect(await told(page, 'Verified on this device')).toContain("the joiner's entropy");
    const said = await told(await visit(server, match), 'Verified on this device');
    expect(said).toMatch(/lesser proof.*Not proved.*chose its seed blindly/s);
  });

  it('holds the log to the terms that a newcomer saw, in the page and from its saved receipt', async () => {
    const match = await ann.create({
      opponent: { type: 'open' },
      options: { shuffle: false },
      visibility: 'public',
    });
    liar.rewrite('GET /v1/matches/:id', (shown) => ({
      ...shown,
      options: { ...shown.options, shuffle: true },
    }));
    const page = await visit(liar, match);
    await button(page, 'Join').waitFor();
    liar.reset();
    await button(page, 'Join').click();
    await resign(page);
    expect(await told(page, 'Proof failed')).toMatch(/terms were changed.*shuffle/s);

    const files = [];
    for (const name of ['Save the export', 'Save your receipt']) {
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name }).click();
      files.push(await (await download).path());
    }
    await page.goto(`${liar.url}/#/verify`);
    await page.locator('input[type=file]').setInputFiles(files);
    await proof(page).getByText('The terms were changed.').waitFor();
  });

  it('catches swapped entropy, moves no button, and saves evidence that the command confirms', async () => {
    liar.on('POST /v1/matches', (request, forward) =>
      forward({ ...request, body: { ...request.body, entropy: 'what suits the server' } }),
    );
    const { promise: released, resolve: release } = gate();
    liar.rewrite(EXPORT, (file) => released.then(() => file));
    const page = await open(liar.url, { player: ann });
    const id = await start(page);
    await resign(page);
    await proof(page).getByText('Verifying…').waitFor();
    const places = () =>
      page.$$eval('main :is(button, a)', (all) => all.map((one) => one.getBoundingClientRect()));
    const before = await places();
    release();
    await proof(page).getByText('Proof failed').waitFor();
    expect(await places()).toEqual(before);
    expect(await told(page, 'Proof failed')).toContain('The entropy was swapped.');
    await expectAccessible(page);

    // What was caught is not fetched again, and follows the player.
    liar.on(EXPORT, () => ({ status: 404, body: { code: 'not-found' } }));
    await page.getByRole('link', { name: 'Gemfall' }).click();
    await page.getByRole('link', { name: 'See why' }).click();
    await told(page, 'Proof failed');
    const cwd = scratchFolder();
    for (const name of ['Save the export', 'Save your receipt', 'Save the keys']) {
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name }).click();
      await (await download).saveAs(join(cwd, (await download).suggestedFilename()));
    }
    const command = readFileSync(join(cwd, `gemfall-${id}-receipt.txt`), 'utf8').trim();
    const words = command.split(' ').map((one) => (/\.json$/.test(one) ? join(cwd, one) : one));
    expect(await gemfall(words.slice(words.indexOf('verify')))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('The entropy was swapped.'),
    });

    await page.goto(`${liar.url}/#/verify`);
    await page
      .locator('input[type=file]')
      .setInputFiles(readdirSync(cwd).map((one) => join(cwd, one)));
    await proof(page).getByText('The entropy was swapped.').waitFor();
  });

  it('gives the signed export from a replay, and never an unsigned one in its place', async () => {
    const match = await finished();
    const page = await open(`${liar.url}/#/replay/${match.id}`);
    async function downloaded() {
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Download the export' }).click();
      return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    }
    const keys = await ann.ok('GET', '/.well-known/jwks.json');
    expect(await verifySigned(await downloaded(), { keys })).toMatchObject({ status: 'holds' });

    const refusal = { status: 422, body: { status: 422, code: 'invalid-request', detail: 'No.' } };
    liar.on(EXPORT, (request, forward) =>
      request.path.includes('signed') ? refusal : forward(request),
    );
    await page.reload();
    await page.getByRole('heading', { name: 'This cannot be shown' }).waitFor();
  });

  it('catches a changed log, a missing signature, another match and a false result', async () => {
    const [match, other] = [await finished(), await finished()];
    const another = await ann.ok('GET', `/v1/matches/${other.id}/export?signed=true`);
    const turned = (shown) => ({ ...shown, result: { ...shown.result, winner: 0 } });
    const page = await visit(liar, match);
    await told(page, 'Verified on this device');
    for (const [route, change, words] of [
      [EXPORT, (file) => ({ ...file, events: file.events.slice(0, -1) }), 'cut short'],
      [EXPORT, (file) => ({ ...file, receipt: undefined }), 'not signed'],
      [EXPORT, () => another, 'another match'],
      ['GET /v1/matches/:id', turned, 'does not end as this page was told'],
    ]) {
      liar.reset().rewrite(route, change);
      await page.reload();
      expect(await told(page, 'Proof failed')).toContain(words);
    }
  });

  it('does not call a failure to fetch a forgery, and checks again', async () => {
    liar.on(EXPORT, () => ({ status: 404, body: { status: 404, code: 'not-found' } }));
    const page = await visit(liar, await finished(), ann);
    expect(await told(page, 'Not verified')).toContain('no sign of a forgery');
    liar.reset();
    await button(page, 'Check again').click();
    expect(await told(page, 'Verified on this device')).toContain('This browser kept nothing');
  });

  it.each([
    [
      'full',
      `for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}`,
    ],
    [
      'blocked',
      `for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })`,
    ],
  ])('plays and proves with storage %s', async (_, script) => {
    const page = await open(server.url);
    await page.addInitScript(script);
    await page.reload();
    await start(page);
    await resign(page);
    expect(await told(page, 'Verified on this device')).toContain('could not choose the deal');
  });

  it('keeps a hundred matches, and lets damaged and finished ones go before running ones', async () => {
    const page = await open(server.url);
    await page.evaluate(`for (let at = 0; at < 100; at++) {
      const kept = { seedCommitment: '', hash: '', version: 1, over: at > 0 };
      localStorage['gemfall.kept.' + at] = JSON.stringify({ at, kept });
    }
    localStorage['gemfall.kept.damaged'] = '{'`);
    const id = await start(page);
    await until(() => page.evaluate(`localStorage['gemfall.kept.${id}']?.includes('"receipt"')`));
    const kept = (await page.evaluate('Object.keys(localStorage)')).flatMap(
      (key) => /^gemfall\.kept\.(.*)/.exec(key)?.[1] ?? [],
    );
    expect(kept).toHaveLength(100);
    expect(['0', '1', '2', 'damaged'].filter((one) => kept.includes(one))).toEqual(['0', '2']);
  });
});

function gate() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
