// Follows docs/adding-a-game.md in a folder outside the checkout, with the files that it shows.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { emptyDatabase, GEMFALL, launch, scratchFolder, until } from './support/index.js';
import { browsers, button, describeInBrowser } from './support/pages.js';

const blocksOf = (language) =>
  [...readFileSync('docs/adding-a-game.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
const [install, check, tests, play, arena, serve, verify, ...others] = blocksOf('bash');

let cwd, env;
/** As written, but with no npx between, which would outlive a kill, and on loopback alone. */
function start(block) {
  const script = block
    .replace(/^(HOST=0\.0\.0\.0 )?npx gemfall/m, `exec '${process.execPath}' '${GEMFALL}'`)
    // install.slow.ts installs the real package, which takes minutes.
    .replace(
      'npm install ./gemfall-*.tgz',
      `mkdir node_modules; ln -s '${resolve()}' node_modules/gemfall`,
    );
  return launch('bash', ['-ec', script], { cwd, env });
}

async function printedBy(block, input = '') {
  const program = start(block);
  program.stdin.end(input);
  const { code, stdout, stderr } = await program.exited;
  if (code !== 0) throw new Error(`${block} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

beforeAll(async () => {
  cwd = join(scratchFolder(), 'pig');
  env = { ...(await emptyDatabase()), PORT: '0' };
  mkdirSync(cwd);
  await printedBy(install);
  for (const block of blocksOf('js')) writeFileSync(join(cwd, /^\/\/ (\S+)/.exec(block)[1]), block);
});

it('has no command that is not run here', () => expect(others).toEqual([]));

it('checks and tests the game', async () => {
  expect(await printedBy(check)).toMatch(/pig/i);
  expect(await printedBy(tests)).toMatch(/pass 2\n.*fail 0\n/);
});

it('infers the types of the game, and of those in types/own-game.ts', async () => {
  copyFileSync(join(cwd, 'pig.js'), join(cwd, 'pig.ts'));
  const config = {
    extends: resolve('test/types/tsconfig.json'),
    compilerOptions: { rootDir: '/' },
    include: ['pig.ts', resolve('test/types')],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(config));
  expect(await printedBy(resolve('node_modules/.bin/tsc'))).toBe('');
});

it('plays the computer in the console, and measures it in the arena', async () => {
  expect(await printedBy(play, '1\n'.repeat(2000))).toMatch(/In the pot[^]*the match/);
  expect(await printedBy(arena)).toMatch(/^pig, 20 played/);
});

describeInBrowser('in a browser', () => {
  const open = browsers();
  let url;
  beforeAll(async () => ([url] = await start(serve).prints(/http:\S+(?=\n)/)));

  async function begin(how) {
    const page = await open(url);
    await page.getByLabel('Game').selectOption({ label: 'Pig' });
    await button(page, how).click();
    return page;
  }

  /** Each page holds when it may, and otherwise rolls. */
  const playOut = (...pages) =>
    until(async () => {
      for (const page of pages) {
        const move = page.getByLabel('Your moves').locator('[aria-disabled=false]').last();
        if (await move.isVisible()) await move.click({ timeout: 500 }).catch(() => {});
      }
      return button(pages[0], 'Play again').isVisible();
    }, 80_000);

  it('plays the computer, and proves the match', async () => {
    const page = await begin('Play the computer');
    await page.getByText('In the pot').waitFor();
    await playOut(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download the export').click(),
    ]);
    await download.saveAs(join(cwd, 'match.json'));
    expect(await printedBy(verify)).toMatch(/^This log only agrees with itself[^]*won in play/);
  });

  it('plays a friend', async () => {
    const host = await begin('Invite a friend');
    const friend = await open(await host.getByLabel('Send your friend').inputValue());
    await button(friend, 'Continue').click();
    await button(friend, 'Join').click();
    await playOut(host, friend);
    await button(friend, 'Play again').waitFor();
    expect(await friend.getByText('In the pot').textContent()).toMatch(/has 2\d/);
  });
});
