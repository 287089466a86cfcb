import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { folderOf, race } from './support/game-files.js';
import { emptyDatabase, gemfall, pair, serve, signUp, until } from './support/index.js';
import { browsers, button, describeInBrowser, expectAccessible } from './support/pages.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';

const manual = readFileSync('docs/game-reference.md', 'utf8').split('### A board of your own')[1];
const blockOf = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1];

const FONTS = 'node_modules/playwright-core/lib/vite/traceViewer';
const font = readdirSync(FONTS).find((name) => name.endsWith('.ttf'));
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7">';

const FILES = {
  'tic-tac-toe.js': readFileSync('examples/tic-tac-toe.js', 'utf8').replace(
    'setUp:',
    "board: './board.tsx', setUp:",
  ),
  'board.tsx': blockOf('tsx'),
  'board.css': blockOf('css'),

  'race.js': race({ board: `'./styled.jsx'` }),
  'styled.jsx': `import { useState } from 'react';
    import { createRoot } from 'react-dom/client';
    import 'a-theme/theme.css';
    import classes from './styled.module.css';
    import scripted from './scripted.svg';
    export const styles = 'p { order: 2 }';
    function Styled({ seat }) {
      const [isBroken, setBroken] = useState(false);
      if (isBroken) throw new Error('broken');
      return <>
        <p className={classes.felt}>Seat {seat}</p>
        <img src={scripted} alt="Gem" />
        <button onClick={() => setBroken(true)}>Break</button>
      </>;
    }
    export default (element) => {
      const root = createRoot(element);
      return { show: (showing) => root.render(<Styled {...showing} />), close: () => root.unmount() };
    };`,
  'styled.module.css': '.felt { background-image: url(felt.svg); color: var(--theme) }',
  'felt.svg': `${SVG}</svg>`,
  'scripted.svg': `${SVG}<script>document.documentElement.id = 'ran'</script></svg>`,
  'node_modules/a-theme/theme.css': `@import url(https://fonts.example/ignored.css);
    @font-face { font-family: Themed; src: url(themed.ttf?v=4) }
    :root { --theme: rgb(200, 255, 200) }
    p { font-family: Themed; order: 1 }
    img { background: url('data:image/svg+xml,${SVG}</svg>') }`,
  'node_modules/a-theme/themed.ttf': readFileSync(join(FONTS, font)),

  'unbuilt.js': race({ board: `'./unbuilt.tsx'` }),
  'unbuilt.tsx': '\nexport default <p>;',
};

/** Puts a board for each seat on the page, as a page for a game's author does. */
const SIDE_BY_SIDE = `import { h, render } from 'preact';
  import { ModuleBoard } from './apps/web/src/own-game/module-board.tsx';
  const place = document.body.appendChild(document.createElement('div'));
  globalThis.failures = [];
  globalThis.showSeats = (match, seats) => render(seats.map((seat) => h(ModuleBoard, {
    key: seat, path: 'v1/games/race/board.js', match, seat, onFailure: (error) => failures.push(error.message),
  })), place);`;

describeInBrowser('a board that is bundled', () => {
  const open = browsers();
  const visit = ({ id }, player, root = server.url) => open(`${root}/#/match/${id}`, { player });
  const styleOf = (locator, name) =>
    locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  const isDrawn = (image) => until(() => image.evaluate(({ naturalWidth }) => naturalWidth > 0));
  const fontsOf = (page) => page.evaluate('[...document.fonts].map(({ status }) => status)');
  let folder, server, proxy, ann, bob;
  beforeAll(async () => {
    folder = folderOf(FILES);
    for (const name of ['react', 'react-dom'])
      symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
    const own = ['tic-tac-toe.js', 'race.js'].map((name) => join(folder, name));
    const GEMFALL_GAMES = [resolve('examples/nim/game.ts'), ...own].join();
    server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES });
    proxy = await startPrefixProxy(server);
    [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => signUp(server, name)));
  });
  afterAll(() => proxy.stop());

  it('plays the React example to its end, with nothing moving', async () => {
    const match = await pair(ann, bob, { game: 'nim' });
    const page = await visit(match, ann);
    const row = page.getByRole('group', { name: 'Row 2' });
    await isDrawn(row.locator('img').first());
    expect(await styleOf(row.locator('img').first(), 'filter')).toBe('hue-rotate(110deg)');
    await button(page, 'Take 3 from row 3').hover();
    await until(async () => (await page.locator('.aimed-at').count()) === 3);
    await expectAccessible(page);
    const place = await row.boundingBox();

    await button(page, 'Take 5 from row 3').click();
    await page.getByText('Waiting for Bob').waitFor();
    await bob.move(match, { type: 'take', row: 1, gems: 3 });
    await page.getByText('Your turn', { exact: true }).waitFor();
    expect(await page.locator('.row img').count()).toBe(4);
    expect(await row.boundingBox()).toEqual(place);
    await button(page, 'Take 4 from row 2').press('Enter');
    await page.getByRole('heading', { name: 'You win the match.' }).waitFor();
  });

  it("runs the manual's React board", async () => {
    const page = await visit(await pair(ann, bob, { game: 'tic-tac-toe' }), ann);
    await button(page, 'Cell 5: empty').click();
    await button(page, 'Cell 5: X').waitFor();
    expect(await styleOf(page.locator('.cells'), 'display')).toBe('grid');
  });

  it("applies a module's and a package's CSS, with images and fonts, under a prefix", async () => {
    const page = await open(proxy.url, { player: ann });
    const { id } = await pair(ann, bob, { game: 'race' });
    const felt = page.waitForResponse(
      async (response) => (await response.text().catch(String)) === FILES['felt.svg'],
    );
    await page.goto(`${proxy.url}/#/match/${id}`);
    const text = page.getByText('Seat 0');
    expect(await styleOf(text, 'color')).toBe('rgb(200, 255, 200)');
    expect(await styleOf(text, 'order')).toBe('2');
    expect((await felt).url()).toContain(`${proxy.url}/v1/games/race/`);
    await isDrawn(page.getByAltText('Gem', { exact: true }));
    await until(async () => (await fontsOf(page)).includes('loaded'));
    expect(await page.evaluate("getComputedStyle(document.body).getPropertyValue('--theme')")).toBe(
      '',
    );

    await page.goto(`${proxy.url}/#/`);
    await until(async () => (await fontsOf(page)).length === 0);
  });

  it('shows several side by side, and tells what one throws as it renders', async () => {
    const { outputFiles } = await build({
      stdin: { contents: SIDE_BY_SIDE, resolveDir: process.cwd() },
      conditions: ['gemfall-source'],
      bundle: true,
      format: 'esm',
      write: false,
    });
    const match = await pair(ann, bob, { game: 'race' });
    const page = await open(server.url);
    await page.route('**/seats.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text }),
    );
    await page.addScriptTag({ url: 'seats.js', type: 'module' });
    const show = (seats) => page.evaluate(`showSeats(...${JSON.stringify([match, seats])})`);
    await show([0, 1]);
    for (const seat of [0, 1])
      expect(await styleOf(page.getByText(`Seat ${seat}`), 'color')).toBe('rgb(200, 255, 200)');

    await show([1]);
    await page.getByText('Seat 0').waitFor({ state: 'detached' });
    await until(async () => String(await fontsOf(page)) === 'loaded');
    await page.evaluate("addEventListener('error', (event) => event.preventDefault())");
    await button(page, 'Break').click();
    await until(() => page.evaluate('failures.length > 0'));
    expect(await page.evaluate('failures')).toEqual(['broken']);
  });

  it('runs no script in an SVG that is opened as a page, and lets caches keep it', async () => {
    const page = await visit(await pair(ann, bob, { game: 'race' }), ann);
    const url = await page.getByAltText('Gem', { exact: true }).getAttribute('src');
    const tab = await page.context().newPage();
    const answer = await tab.goto(url);
    expect(await answer.text()).toBe(FILES['scripted.svg']);
    expect(await tab.evaluate('[document.documentElement.id, origin]')).toEqual(['', 'null']);
    expect(answer.headers()).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    });
  });

  it('has caches ask whether the module has changed', async () => {
    const url = `${server.url}/v1/games/nim/board.js`;
    const { headers } = await fetch(url);
    expect(headers.get('cache-control')).toBe('no-cache');
    const statusFor = async (tag) =>
      (await fetch(url, { headers: { 'if-none-match': tag } })).status;
    const tag = headers.get('etag');
    expect(await Promise.all([tag, `W/${tag}`, '"old"'].map(statusFor))).toEqual([304, 304, 200]);
  });

  it.each(['nim/board.js.map', 'nim/game.ts', 'nim/..%2Fgame.ts', 'gwent/board.js'])(
    'serves no %s',
    async (path) => {
      const { status, headers } = await fetch(`${server.url}/v1/games/${path}`);
      expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
    },
  );

  it.each(['check', 'serve --game'])('stops %s if it does not build', async (command) => {
    const { code, stderr } = await gemfall([...command.split(' '), 'unbuilt.js'], { cwd: folder });
    expect(code).not.toBe(0);
    expect(stderr).toMatch(/^[^\n]*SyntaxError: .* at unbuilt\.tsx:2\./s);
  });
});
