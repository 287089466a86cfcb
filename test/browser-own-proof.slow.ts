// Proof and replay of games of one's own. Tic-tac-toe keeps its rules, and the others share theirs.
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { insecurely } from './support/browser.mjs';
import { rechained } from './support/forgeries.js';
import {
  emptyDatabase,
  GEMFALL,
  hosted,
  pair,
  operator,
  run,
  scratchFolder,
  signUp,
  until,
} from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { favouritesWin, finished, pathOf, started } from './support/tournaments.js';

const GAMES = ['tic-tac-toe.js', 'four-in-a-row.ts', 'liars-dice.js'];
const RULES = /\/rules\/\w+\.js/;

describeInBrowser("the proof of a game of one's own", () => {
  const open = browsers();
  let server, proxy, ann, bob, marks, discs, dice;
  beforeAll(async () => {
    const GEMFALL_GAMES = GAMES.map((file) => resolve('examples', file)).join();
    server = await hosted({ ...(await emptyDatabase()), GEMFALL_GAMES });
    proxy = await startPrefixProxy(server);
    [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
    [marks, discs, dice] = await Promise.all(
      ['tic-tac-toe', 'four-in-a-row', 'liars-dice'].map(async (game) => {
        const match = await pair(ann, bob, { game, visibility: 'public' });
        const [mover] = match.toMove.map((seat) => [ann, bob][seat]);
        await mover.move(match, (await mover.read(match)).legalMoves[0]);
        return bob.act(match, 'resign');
      }),
    );
  });
  afterAll(() => proxy.stop());

  const proof = (page) => page.getByRole('region', { name: 'Proof' });
  const board = (page) => page.getByRole('region', { name: 'Board' });
  const exportOf = ({ id }) => ann.ok('GET', `/v1/matches/${id}/export?signed=true`);
  const turned = (file) =>
    rechained(file, (events) => {
      events.at(-2).data.seat = 0;
      Object.assign(events.at(-1).data, { winner: 1, ranks: [2, 1] });
    });
  async function told(page, headline) {
    await proof(page).getByText(headline, { exact: true }).waitFor();
    await button(page, 'Details').click();
    await page.getByLabel('Command').waitFor();
    return proof(page).innerText();
  }
  async function give(page, files) {
    const [before] = await page.locator('.proof').elementHandles();
    const json = {
      name: 'x.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(files)),
    };
    await page.locator('input[type=file]').setInputFiles(Array.isArray(files) ? files : json);
    await before?.waitForElementState('hidden');
    return page.locator('.proof:is(.holds, .intact, .broken, .unchecked)').innerText();
  }

  /** Takes the last of so many seats, and sees the match end. */
  async function joinAndWin(game, seats = 2) {
    const others = [ann, await signUp(server)].slice(0, seats - 1);
    const match = await ann.create({ game, opponents: others.map(() => ({ type: 'open' })) });
    for (const other of others.slice(1)) await other.act(match, 'join');
    const page = await open(`${insecurely(proxy.url)}/#/match/${match.id}`, { player: bob });
    await button(page, 'Join').click();
    await button(page, 'Resign').waitFor();
    for (const other of others) await other.act(match, 'resign');
    return page;
  }

  /** Saves all that Details offers, and runs its command there. `bin` is npm's, a project's or a clone's. */
  async function runCommand(page, bin, label = 'Command') {
    const home = scratchFolder();
    const cwd = join(home, 'My downloads');
    for (const link of await proof(page).getByRole('link', { name: 'Save' }).all()) {
      const download = page.waitForEvent('download');
      await link.click();
      await (await download).saveAs(join(cwd, (await download).suggestedFilename()));
    }
    mkdirSync(join(home, bin), { recursive: true });
    writeFileSync(join(home, bin, 'gemfall'), `#!/bin/sh\nexec node '${GEMFALL}' "$@"\n`);
    chmodSync(join(home, bin, 'gemfall'), 0o755);
    if (bin === 'dist')
      writeFileSync(join(home, 'package.json'), '{ "name": "gemfall", "bin": "dist/gemfall" }');
    const command = await page.getByLabel(label).inputValue();
    const { code, stdout, stderr } = await run('sh', ['-c', command], {
      cwd,
      env: {
        npm_config_prefix: home,
        npm_config_cache: scratchFolder(),
        npm_config_offline: 'true',
        npm_config_update_notifier: 'false',
      },
    });
    expect([code, stderr]).toEqual([0, '']);
    return {
      said: stdout.replace(/\s+/g, ' '),
      files: readdirSync(cwd).map((name) => join(cwd, name)),
    };
  }

  it('checks all but the moves without share, calmly, and gives a command that does so too', async () => {
    const page = await joinAndWin('tic-tac-toe');
    expect(await told(page, 'Log checked')).toMatch(
      /You won by resignation.*Proved.*entropy that you sent.*signed this whole log.*Not proved.*not played again/s,
    );
    expect(await page.locator('.proof:is(.unchecked, .holds)').count()).toBe(0);
    await expectAccessible(page);
    const { said } = await runCommand(page, 'bin');
    expect(said).toMatch(/^The log is intact.*entropy that you sent.*That is the whole match/);
  });

  it('verifies in full with share, and so do its command and the saved files, for any seat', async () => {
    const page = await joinAndWin('liars-dice', 3);
    expect(await told(page, 'Verified on this device')).toMatch(
      /You are 1st.*every move, score and deadline follows the rules.*Not proved.*kept to those rules/s,
    );
    await expectAccessible(page);
    // The first command runs nothing that the server wrote.
    expect(await page.getByLabel('Command').inputValue()).not.toContain('--game');
    expect((await runCommand(page, 'dist')).said).toMatch(/^The log is intact/);
    const { said, files } = await runCommand(page, 'node_modules/.bin', 'With the rules');
    expect(said).toMatch(/^Match \S+ holds.*could not choose the deal/);

    await page.goto(`${insecurely(proxy.url)}/#/verify`);
    expect(await give(page, files)).toMatch(/Verified on this device.*could not choose the deal/s);
  });

  it('tells a forged export from a true one at the end of a match', async () => {
    for (const match of [marks, discs]) {
      const page = await open(server.url);
      const json = turned(await exportOf(match));
      await page.route('**/export*', (route) => route.fulfill({ json }));
      await page.goto(`${server.url}/#/match/${match.id}`);
      expect(await told(page, 'Proof failed')).toContain('the log was rewritten');
    }
  });

  it.each([
    ['cannot be fetched', (route) => route.abort()],
    ['throws', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 1' })],
  ])('falls back to the log, and says why, if the module %s', async (_, answer) => {
    const page = await open(server.url);
    await page.route(RULES, answer);
    await page.goto(`${server.url}/#/match/${discs.id}`);
    expect(await told(page, 'Log checked')).toMatch(/no sign of a forgery.*did not load/s);
    await page.unroute(RULES);
    await button(page, 'Check again').click();
    await proof(page).getByText('Verified on this device').waitFor();
  });

  it('tells a forged file from a true one without share, and never asks for rules', async () => {
    const page = await open(`${server.url}/#/verify`);
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    const file = await exportOf(marks);
    expect(await give(page, file)).toMatch(/^Log checked.*Player 1 won.*not played again/s);
    await expectAccessible(page);
    expect(await give(page, turned(file))).toMatch(/^Proof failed/);
    expect(await give(page, { ...file, seed: 'another' })).toMatch(/^Proof failed/);
    expect(await give(page, { ...turned(file), receipt: undefined })).toMatch(
      /^Consistent, but not proved/,
    );
    await page.getByRole('link', { name: "replay the server's copy" }).click();
    await page.getByLabel('Viewpoint').waitFor();
    expect(asked.filter((url) => RULES.test(url))).toEqual([]);
  });

  it("replays a shared game's file from any seat, as the server does, and on its own board", async () => {
    const page = await open(`${server.url}/#/verify`);
    const served = await open(`${server.url}/#/replay/${dice.id}`);
    expect(await give(page, await exportOf(dice))).toMatch(/^Verified on this device/);
    const boards = new Set();
    for (const seat of ['', '0', '1']) {
      const [mine, theirs] = await Promise.all(
        [page, served].map(async (one) => {
          await one.getByRole('slider').fill('2');
          await one.getByLabel('Viewpoint').selectOption(seat);
          await one.locator('.replay-board .loading').waitFor({ state: 'detached' });
          return board(one).innerText();
        }),
      );
      expect(mine).toBe(theirs);
      boards.add(mine);
    }
    expect(boards.size).toBe(3);
    await page
      .getByRole('log')
      .getByText(/bid \d showing \d/)
      .waitFor();

    const file = await exportOf(discs);
    await give(page, file);
    await page.getByRole('slider').press('End');
    await button(page, 'Column 1, from the bottom: amber').waitFor();
    await expectAccessible(page);
    const illegal = rechained({ ...file, receipt: undefined }, (events) => {
      events.find(({ data }) => data.move).data.move.column = 99;
    });
    expect(await give(page, illegal)).toMatch(/^Proof failed.*illegal-move/s);
  });

  it.each([
    ['four-in-a-row', /^Verified on this device/, 1],
    ['tic-tac-toe', /^Log checked/, 0],
  ])('checks a tournament of %s', async (game, verdict, replays) => {
    const cup = await started(ann, [ann, bob], { game });
    await favouritesWin([ann, bob], cup);
    await finished(ann, cup);
    const file = await ann.ok('GET', pathOf(cup, '/export?signed=true'));
    const page = await open(`${server.url}/#/verify`);
    expect(await give(page, file)).toMatch(verdict);
    expect(await page.getByRole('slider').count()).toBe(replays);
    expect(await give(page, { ...file, matches: file.matches.map(turned) })).toMatch(
      /^Proof failed/,
    );
  });

  it('links to the viewpoint on screen, whoever opens the link, and has one "you" from each', async () => {
    const start = `${server.url}/#/replay/${dice.id}?step=3`;
    const [player, opponent, visitor] = await Promise.all(
      [ann, bob, undefined].map((one) => open(start, { player: one })),
    );
    const seen = async (page) => {
      await page.locator('.replay-board .loading').waitFor({ state: 'detached' });
      return [await page.getByLabel('Viewpoint').inputValue(), await board(page).innerText()];
    };
    /** Red is Ann's seat. "You" without a name is whoever reads. */
    const yous = async (page, reader) => {
      const text = await page.locator('main').innerText();
      const marked = [...text.matchAll(/(\w+)\)? \(you\)/g)].map(([, name]) => name);
      const all = [...marked, ...(/\bYou /.test(text) ? [reader] : [])];
      return [...new Set(all.map((name) => ({ Red: 'Ann', Blue: 'Bob' })[name] ?? name))];
    };
    for (const [viewpoint, you] of [
      ['0', ['Ann']],
      ['1', ['Bob']],
      ['', []],
    ]) {
      // A player starts from their own seat, without choosing it.
      if (viewpoint !== '0') await player.getByLabel('Viewpoint').selectOption(viewpoint);
      const shown = await seen(player);
      const link = await player.getByLabel('Link to this').inputValue();
      await until(() => player.url() === link);
      for (const [page, reader] of [
        [player, 'Ann'],
        [opponent, 'Bob'],
        [visitor, 'nobody'],
      ]) {
        await page.goto(link);
        await page.reload();
        expect(await seen(page)).toEqual([viewpoint, shown[1]]);
        expect(await yous(page, reader)).toEqual(you);
      }
    }
  });

  it("offers the players of a hidden match no spectator's view", async () => {
    const viewpoints = async () => {
      const page = await open(`${server.url}/#/replay/${marks.id}`, { player: ann });
      await page.getByLabel('Viewpoint').waitFor();
      return page.getByLabel('Viewpoint').getByRole('option').count();
    };
    expect(await viewpoints()).toBe(3);
    await operator(server).ok('PATCH', `/v1/matches/${marks.id}`, { hidden: true });
    expect(await viewpoints()).toBe(2);
  });
});
