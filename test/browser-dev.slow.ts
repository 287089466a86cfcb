import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BOARD, FILES, RULES, startDev } from './support/dev.js';
import { run, until } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';

describeInBrowser("the author's page", () => {
  const open = browsers();
  let dev, page;
  beforeAll(async () => (dev = await startDev()));
  beforeEach(async () => {
    page = await open(dev.url, { viewport: { width: 1280, height: 800 } });
    await shows('Total 0');
  });
  const saved = new Set();
  const save = (name, text) => (saved.add(name), dev.save(name, text));
  afterEach(async () => {
    if (saved.size === 0) return;
    dev.save('game.js', RULES.replace("'Climb'", "'Between tests'"));
    for (const name of ['board.js', 'parts/steps.js']) dev.save(name, FILES[name]);
    saved.clear();
    const fresh = await open(dev.url);
    await fresh.getByRole('heading', { name: 'Between tests' }).waitFor();
    dev.save('game.js', RULES);
    await fresh.getByRole('heading', { name: 'Climb' }).waitFor();
  });

  const frame = (title) => page.frameLocator(`iframe[title="${title}"]`);
  const shows = (text, title = 'Spectator') => frame(title).getByText(text).waitFor();
  const region = (name) => page.getByRole('region', { name, exact: true });
  const alerted = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
  const quiet = () => page.getByRole('alert').waitFor({ state: 'detached' });
  const moves = () => region('Moves').getByRole('listitem').allTextContents();
  const secrets = async () => (await region('Whole state').textContent()).match(/\d{4}/g);
  async function climb(...steps) {
    for (const [seat, n, total] of steps) {
      await button(frame(`Seat ${seat}`), `Climb ${n}`).click();
      await shows(`Total ${total}`);
    }
  }

  it('shows each viewer only their own secret and moves, beside the whole state', async () => {
    await climb([0, 3, 3]);
    const [first, second] = await secrets();
    await shows(`Total 3. Secret ${first}.`, 'Seat 0');
    await shows(`Total 3. Secret ${second}.`, 'Seat 1');
    await shows('Total 3. Secret none.');
    const told = (title) => frame(title).getByRole('log').textContent();
    expect(await told('Seat 0')).toContain('Up 3');
    for (const title of ['Seat 1', 'Spectator']) {
      expect(await told(title)).toMatch(/Up(?! 3)/);
      expect(await frame(title).locator('[data-seen]').getAttribute('data-seen')).toBe('1');
    }
    expect(await region('Seat 1').locator('pre').textContent()).toBe(
      `{ total: 3, secret: ${second} }`,
    );
    expect(
      (await region('Whole state').locator('mark').allTextContents()).map(
        (text) => text.split(':')[0],
      ),
    ).toEqual(['total', 'turn', 'luck']);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expectAccessible(page);
  });

  it('starts on the chosen seats, seed and options, and lets computers finish', async () => {
    const before = await secrets();
    await page.getByLabel('Seats').selectOption('3');
    await page.getByLabel('Seed').fill('other');
    await page.getByLabel('Goal').fill('13');
    await button(page, 'Start again').click();
    await alerted(/The set-up does not fit.*options\.goal: is unlucky/);
    await page.getByLabel('Goal').fill('4');
    await button(page, 'Start again').click();
    await shows('Total 0', 'Seat 2');
    expect(await secrets()).toHaveLength(3);
    expect(await secrets()).not.toContain(before[0]);

    for (const seat of [1, 2])
      await region(`Seat ${seat}`).getByLabel('Played by').selectOption('random');
    await button(frame('Seat 0'), 'Climb 2').click();
    await frame('Seat 0')
      .getByRole('status')
      .getByText(/You win/)
      .waitFor();
    expect((await moves())[2]).toMatch(/^2\. Seat 1: Up \d$/);
  });

  it('steps back without losing a move, plays on from there, and outlasts a reload', async () => {
    await climb([0, 1, 1], [1, 2, 3], [0, 3, 6]);
    await button(page, 'Back').click();
    await shows('Total 3');
    await button(page, '1. Seat 0: Up 1').click();
    await shows('Total 1');
    await region('Seat 1').getByLabel('Played by').selectOption('random');
    await page.reload();
    await shows('Total 1');
    await button(page, 'Forward').click();
    await shows('Total 3');
    expect(await moves()).toHaveLength(4);
    await region('Seat 1').getByLabel('Played by').selectOption('');
    await climb([0, 1, 4]);
    expect(await moves()).toEqual([
      'Start',
      '1. Seat 0: Up 1',
      '2. Seat 1: Up 2',
      '3. Seat 0: Up 1',
    ]);
    await region('Moves').getByRole('button', { name: 'Start' }).click();
    await shows('Total 0');
    await button(page, 'Play on from here').click();
    await until(async () => (await moves()).length === 1);
  });

  it('replays the moves on each save, and stops at one that no longer fits', async () => {
    await climb([0, 1, 1], [1, 3, 4], [0, 1, 5]);
    const place = await region('Seat 1').boundingBox();
    save('game.js', RULES.replace('state.total + n', 'state.total + n + 1'));
    await shows('Total 8');
    save('parts/steps.js', 'export const STEPS = [1, 2];');
    await alerted(/Move 2 does not fit the rules.*not among the legal moves/);
    await shows('Total 2');
    expect(await region('Seat 1').boundingBox()).toEqual(place);
    save('parts/steps.js', 'export const STEPS = [1, 2, 3, 4];');
    await shows('Total 8');
    await quiet();
    save('board.js', BOARD.replace('Total ', 'Height '));
    await shows('Height 8');
  });

  it('names the file and line of each kind of error, and recovers at the next save', async () => {
    await climb([0, 1, 1]);
    for (const [name, text, words] of [
      ['parts/steps.js', '\nexport const STEPS = [1, 2;', /SyntaxError.* at parts\/steps\.js:2/],
      [
        'parts/steps.js',
        '\n\nexport const STEPS = missing;',
        /missing is not defined at parts\/steps\.js:3/,
      ],
      [
        'game.js',
        RULES.replace('state.total + n', 'state.no.total'),
        /Move 1 fails.*game\.js:20: play threw TypeError/,
      ],
      [
        'game.js',
        RULES.replace('state.total + n', '(() => { for (;;); })()'),
        /game\.js:20: play.*had not returned/,
      ],
      ['game.js', `${RULES}process.exit();`, /game\.js has ended the process/],
      ['board.js', BOARD.replace('view.secret)', 'view.secret'), /SyntaxError.* at board\.js:4/],
      [
        'board.js',
        BOARD.replace('view.total', 'view.no.total'),
        /The board fails.*board\.js:5: TypeError/,
      ],
    ]) {
      save(name, text);
      await alerted(words);
      save(name, FILES[name]);
      await quiet();
      await shows('Total 1');
    }
  });

  it("shows in the check's heading that a pass has a note", async () => {
    const verdict = region('Check').getByRole('status');
    await verdict.getByText('Passed', { exact: true }).waitFor();
    const refusing = RULES.replace(
      '  showMove:',
      '  moveSchema: z.object({ type: z.string(), n: z.int().min(1).max(3) }), refuse: () => null,\n$&',
    );
    save('game.js', refusing);
    await verdict.getByText('Passed, with a note').waitFor();
    expect(await region('Check').textContent()).toMatch(/Note: .*imagine/);
  });

  it('opens the position of what the check finds', async () => {
    await region('Check').getByText('Climb passes').waitFor();
    save(
      'game.js',
      RULES.replace('state.total + n', '(state.total === 7 ? null : state).total + n'),
    );
    await region('Check')
      .getByText(/game\.js:20: play threw/)
      .waitFor();
    await region('Seat 1').getByLabel('Played by').selectOption('random');
    await button(page, 'Open this position').click();
    await shows('Total 7');
    expect(await region('Seat 1').getByLabel('Played by').inputValue()).toBe('');
    await alerted(/fails.*game\.js:20: play threw/);
    save('game.js', RULES);
    await shows(/Total (8|9|10)/);
  });

  it('opens a finding that depends on luck and stops no move, and says what it is', async () => {
    save(
      'game.js',
      RULES.replace('secret: secrets[seat]', 'late: luck[0] > 40 && Math.random(), $&').replace(
        '({ total, secrets }, seat)',
        '({ total, secrets, luck }, seat)',
      ),
    );
    await button(page, 'Open this position').click();
    await alerted(/view.*Math\.random/s);
    const [, drawn] = /luck: \[\s*(\d+)/.exec(await region('Whole state').textContent());
    expect(Number(drawn)).toBeGreaterThan(40);
  });

  it('copies a position as a test, which passes until the rule changes', async () => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await climb([0, 2, 2], [1, 3, 5]);
    await button(page, 'Copy as a test').click();
    await page.getByRole('heading', { name: 'Copied' }).waitFor();
    dev.save('copied.test.js', await page.evaluate('navigator.clipboard.readText()'));
    mkdirSync(join(dev.cwd, 'node_modules'));
    symlinkSync(resolve(), join(dev.cwd, 'node_modules/gemfall'));
    const test = () => run(process.execPath, ['--test', 'copied.test.js'], { cwd: dev.cwd });
    expect(await test()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('move 2 of seed 1'),
    });
    save('game.js', RULES.replace('uvwxyz', 'zyxwvu'));
    expect(await test()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('state.luck should be'),
    });
  });
});
