// How long `gemfall dev` takes from a save until every frame of its page shows it.
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../test/support/browser.mjs';
import { GEMFALL, launch } from '../test/support/processes.mjs';
import { median } from './figures.mjs';

const SAVES = 10;
/** Short enough for the check of the last save to be running still. */
const BETWEEN_SAVES_MS = 1500;
/** As when an editor formats a file that it has just saved. */
const SECOND_WRITE_MS = 150;
const GAMES = [
  { name: 'Nim, in React', rules: 'nim/game.ts', board: 'nim/board.tsx' },
  { name: 'Hearts', rules: 'hearts.js', board: 'hearts-board.js' },
];

/** The example, with a mark in the words of each move. */
const marked = ({ rules, board }, mark) => `import game from './${rules}';
export default { ...game, board: './${board}', describeMove: () => 'Mark ${mark}.' };`;

const everyFrame = (page, shows, mark) =>
  page.waitForFunction(
    `[...document.querySelectorAll('iframe')].every(({ contentDocument: frame }) => (${shows})(frame, ${mark}))`,
  );
const showsRules = (frame, mark) =>
  frame.querySelector('[role=log]')?.textContent.includes(`Mark ${mark}.`);
const showsBoard = (frame, mark) =>
  frame.title === `Mark ${mark}` &&
  frame.querySelector('.module-board') &&
  !frame.querySelector('.loading');

const browser = await launchBrowser();
console.log('| Game | Moves | Saved | Median, ms | Slowest, ms |\n| --- | --: | --- | --: | --: |');
for (const { name, rules, board } of GAMES) {
  const cwd = mkdtempSync(join(tmpdir(), 'gemfall-bench-'));
  cpSync('examples', cwd, { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const saveRules = (mark) => writeFileSync(join(cwd, 'game.js'), marked({ rules, board }, mark));
  let mark = 0;
  saveRules(mark);
  const dev = launch(process.execPath, [GEMFALL, 'dev', 'game.js'], { cwd, env: { PORT: '0' } });
  // Playwright evaluates the conditions below as text, which the page's policy forbids.
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, bypassCSP: true });
  await page.goto((await dev.prints(/http:\S+(?=\n)/))[0]);
  await page.getByLabel('Played by').first().waitFor();
  for (const seat of await page.getByLabel('Played by').all()) await seat.selectOption('random');
  await page.frameLocator('iframe').first().locator('.status.result').waitFor({ timeout: 120_000 });
  const moves = (await page.locator('.dev-moves li').count()) - 1;

  const saves = {
    'The rules': [saveRules, showsRules],
    'The rules, twice': [
      async (now) => (saveRules(-1), await sleep(SECOND_WRITE_MS), saveRules(now)),
      showsRules,
    ],
    'The board': [
      (now) => appendFileSync(join(cwd, board), `document.title = 'Mark ${now}';\n`),
      showsBoard,
    ],
  };
  for (const [what, [save, shows]] of Object.entries(saves)) {
    const times = [];
    while (times.length < SAVES) {
      await sleep(BETWEEN_SAVES_MS);
      await save(++mark);
      const start = performance.now();
      await everyFrame(page, shows, mark);
      times.push(Math.round(performance.now() - start));
    }
    console.log(`| ${name} | ${moves} | ${what} | ${median(times)} | ${Math.max(...times)} |`);
  }
  await page.close();
  await dev.kill('SIGINT');
  rmSync(cwd, { recursive: true });
}
await browser.close();
