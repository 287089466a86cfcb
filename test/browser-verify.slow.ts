// The page that takes an export.
import { readdirSync, readFileSync } from 'node:fs';
import { insecurely } from './support/browser.mjs';
import { rechained } from './support/forgeries.js';
import { anonymous, emptyDatabase, hosted, pair, signUp } from './support/index.js';
import { stones, tableOf } from './support/own-games.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { exportedTournament } from './support/tournament-export.js';
import { Hall } from './support/tournament.js';
import { exportOf } from '#match';

const read = (path) => JSON.parse(readFileSync(`test/${path}`, 'utf8'));
const GWENT = read('golden/format-1/gwent.json');
const UNVOUCHED = 'only agrees with itself';
const fileOf = (content, name = 'match.json') => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  ),
});

describeInBrowser('the page that verifies an export', () => {
  const open = browsers();
  const proof = (page) => page.getByRole('region', { name: 'Proof' });
  let server, proxy;
  beforeAll(async () => {
    server = await hosted(await emptyDatabase());
    proxy = await startPrefixProxy(server);
  });
  afterAll(() => proxy.stop());

  /** Gives what the page says of the files. */
  async function give(page, ...files) {
    const [before] = await page.locator('.proof, .refusal').elementHandles();
    await page.locator('input[type=file]').setInputFiles(files);
    await before?.waitForElementState('hidden');
    return page.locator('.proof:is(.holds, .broken, .unchecked), .refusal').innerText();
  }
  const visit = () => open(`${server.url}/#/verify`);

  it('is found from home, and works by keyboard under a prefix on plain HTTP, sending nothing', async () => {
    const page = await open(`${insecurely(proxy.url)}/`);
    await page.getByRole('link', { name: 'replayed and proved' }).press('Enter');
    await button(page, 'Choose an export').waitFor();
    // So that none of the home page's requests is counted.
    await page.reload();
    await button(page, 'Choose an export').waitFor();
    expect(await page.evaluate('[isSecureContext, typeof crypto.subtle]')).toEqual([
      false,
      'undefined',
    ]);
    const requests = [];
    page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose an export').press('Enter');
    await (await chooser).setFiles(fileOf(GWENT));
    await proof(page).getByText(UNVOUCHED).waitFor();
    await page.getByRole('slider').press('End');
    await page
      .getByRole('log')
      .getByText(/wins the match|drawn/)
      .waitFor();
    await expectAccessible(page);
    const [picker, verdict] = [button(page, 'Choose an export'), proof(page)];
    const { y, height } = await picker.boundingBox();
    expect(y + height).toBeLessThan((await verdict.boundingBox()).y);

    // The rules come only now, and nothing else is asked of the server.
    expect(requests).not.toEqual([]);
    expect(requests.filter((line) => !/^GET \S+\/gemfall\/assets\//.test(line))).toEqual([]);
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual([]);
  });

  it('takes a file that is dropped anywhere', async () => {
    const page = await visit();
    await button(page, 'Choose an export').waitFor();
    const dataTransfer = await page.evaluateHandle((text) => {
      const held = new globalThis.DataTransfer();
      held.items.add(new File([text], '<b>mine</b>.json'));
      return held;
    }, JSON.stringify(GWENT));
    await page.dispatchEvent('header', 'drop', { dataTransfer });
    await proof(page).getByText(UNVOUCHED).waitFor();
    await proof(page).getByText('<b>mine</b>.json').waitFor();
  });

  it.each(['gwent', 'gwent-full', 'rpsls'])(
    'shows %s from either seat as the replay from the server does',
    async (game) => {
      const [ann, bob] = [await signUp(server, 'Player 1'), await signUp(server, 'Player 2')];
      const match = await pair(ann, bob, { game, visibility: 'public' });
      await Promise.all([ann.playOut(match), bob.playOut(match, (m) => m.legalMoves.at(-1))]);
      const page = await visit();
      const file = await ann.ok('GET', `/v1/matches/${match.id}/export?signed=true`);
      expect(await give(page, fileOf(file))).toContain('Verified on this device');
      const served = await open(`${server.url}/#/replay/${match.id}`);

      const boards = new Set();
      for (const seat of ['', '0', '1']) {
        const [mine, theirs] = await Promise.all(
          [page, served].map(async (one) => {
            await one.getByRole('slider').fill('2');
            await one.getByLabel('Viewpoint').selectOption(seat);
            await one.locator('.replay-board .loading').waitFor({ state: 'detached' });
            return one.locator('.replay-board').innerText();
          }),
        );
        expect(mine).toBe(theirs);
        boards.add(mine);
      }
      expect(boards.size).toBeGreaterThan(1);
      await expectAccessible(page);
    },
  );

  it('verifies and replays the exports of every release', async () => {
    const page = await visit();
    const files = readdirSync('test/released').flatMap(
      (commit) => read(`released/${commit}/postgres.json`).exports,
    );
    for (const file of [...files, read('golden-2/gwent-full.json')]) {
      expect(await give(page, fileOf(file))).toContain(UNVOUCHED);
      await page.getByRole('slider').press('End');
      const { step } = file.events.at(-1);
      await page.getByText(`Step ${step} of ${step}`).waitFor();
      await page.locator('.replay-board .loading').waitFor({ state: 'detached' });
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  });

  it('reads a file however it was saved, and says why it cannot', async () => {
    const page = await visit();
    const text = `\uFEFF${JSON.stringify(GWENT, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    const line = JSON.stringify(GWENT);
    const own = tableOf(stones);
    own.playAtRandom('stones');
    for (const [content, words] of [
      [text, UNVOUCHED],
      [Buffer.from(text, 'utf16le'), UNVOUCHED],
      [Buffer.from(text, 'utf16le').swap16(), UNVOUCHED],
      [Buffer.from(line, 'utf16le'), 'nor UTF-16 with a byte-order mark'],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'is not UTF-8 text'],
      [Buffer.alloc(32 * 2 ** 20 + 1, ' '), 'limit of 32 MiB'],
      ['', 'it is empty'],
      ['Dear diary,', 'is not valid JSON'],
      [line.slice(0, 2000), 'as if it had been cut off'],
      [`{"seed":"other",${line.slice(1)}`, 'repeats "seed"'],
      [`${line}\n${line}\n`, 'several exports'],
      ['null', 'not a match export'],
      [{ ...GWENT, formatVersion: 99 }, 'needs a later release'],
      [exportOf(own.match, own.log), 'its moves were not played again'],
    ]) {
      const said = await give(page, fileOf(content));
      expect(said).toContain(words);
      expect(said).not.toContain('Proof failed');
    }
    expect(await give(page, fileOf(GWENT), fileOf(GWENT))).toContain('one export at a time');
  });

  it('holds an export to a receipt, however that was saved', async () => {
    const [ann, bob] = [await signUp(server), await signUp(server)];
    const [match, other] = [await pair(ann, bob), await pair(ann, bob)];
    const receiptOf = ({ id }) => ann.ok('GET', `/v1/matches/${id}/receipt`);
    const answer = await receiptOf(match);
    await ann.act(match, 'resign');
    const file = fileOf(await ann.ok('GET', `/v1/matches/${match.id}/export?signed=true`));
    const page = await visit();
    const wide = Buffer.from(`\uFEFF${answer.receipt}\r\n`, 'utf16le');
    for (const saved of [answer, JSON.stringify(answer, null, 2), wide, `${match.hash}\n`])
      expect(await give(page, fileOf(saved, 'receipt.txt'), file)).toContain('The receipt ties');
    expect(await give(page, file, fileOf(await receiptOf(other)))).toMatch(
      /failed.*another match/s,
    );
    expect(await give(page, fileOf(answer))).toContain('That is a receipt.');
    expect(await give(page, file, fileOf(answer), fileOf(answer))).toContain(
      'one export at a time',
    );
  });

  it('says where a log breaks, and replays it up to there', async () => {
    const page = await visit();
    const forged = structuredClone(GWENT);
    const event = forged.events.find(({ step }) => step === 5);
    event.hash = '0'.repeat(64);
    expect(await give(page, fileOf(forged))).toMatch(
      new RegExp(`Proof failed.*${event.version}`, 's'),
    );
    await page.getByText('The replay stops where the log breaks.').waitFor();
    await page.getByRole('slider').press('End');
    await page.getByText('Step 4 of 4').waitFor();
    await expectAccessible(page);

    expect(await give(page, fileOf({ ...GWENT, seed: 'another' }))).toContain('Proof failed');
    await page.getByText('No step of it can be replayed').waitFor();
  });

  it("checks a signature by this server's keys, or by those that are given", async () => {
    const other = await hosted(await emptyDatabase());
    const signedBy = async (one) => {
      const player = await signUp(one);
      const { id } = await player.act(await pair(player, await signUp(one)), 'resign');
      return player.ok('GET', `/v1/matches/${id}/export?signed=true`);
    };
    const keysOf = async (one) =>
      fileOf(await anonymous(one).ok('GET', '/.well-known/jwks.json'), 'keys.json');
    const [ours, theirs] = [await signedBy(server), await signedBy(other)];
    const page = await open(`${insecurely(server.url)}/#/verify`);

    expect(await give(page, fileOf(ours))).toMatch(
      /Verified.*Player 2 won by resignation\..*keys that this server lists/s,
    );
    const turned = rechained({ ...ours, receipt: undefined }, (events) => {
      events.at(-2).data.seat = 1;
      Object.assign(events.at(-1).data, { winner: 0, ranks: [1, 2] });
    });
    for (const [file, words] of [
      [theirs, /only agrees with itself.*key that this server does not list.*Player 2 won/s],
      [turned, /only agrees with itself.*Player 1 won by resignation, if/s],
    ]) {
      expect(await give(page, fileOf(file))).toMatch(words);
      expect(await page.locator('.proof.holds').count()).toBe(0);
    }
    expect(await give(page, await keysOf(other), fileOf(theirs))).toMatch(
      /Verified.*does not list.*keys\.json/s,
    );
    expect(await give(page, fileOf(theirs), await keysOf(server))).toContain('Proof failed');
    const [head, claims] = ours.receipt.split('.');
    const receipt = [head, claims, theirs.receipt.split('.')[2]].join('.');
    expect(await give(page, fileOf({ ...ours, receipt }))).toContain('Proof failed');
  });

  it('verifies a tournament, and replays each of its matches', async () => {
    const file = exportedTournament(new Hall('swiss', 4, { name: 'Cup' }).start());
    const page = await visit();
    expect(await give(page, fileOf(file))).toMatch(/only agrees with itself.*Entrant \d.*Cup/s);
    const picker = page.getByLabel('Match to replay');
    expect(await picker.getByRole('option').count()).toBe(file.matches.length);
    await picker.selectOption({ index: file.matches.length - 1 });
    await page.getByText(`Step 1 of ${file.matches.at(-1).events.at(-1).step}`).waitFor();
    await expectAccessible(page);
    const short = { ...file, matches: file.matches.slice(1) };
    expect(await give(page, fileOf(short))).toContain('Proof failed');
  });

  it('pairs the later rounds of a Swiss as the server does', async () => {
    const page = await visit();
    for (const entrants of [5, 8, 14]) {
      const file = exportedTournament(new Hall('swiss', entrants, { rounds: 5 }).start());
      expect(await give(page, fileOf(file))).toContain(UNVOUCHED);
    }
  });
});
