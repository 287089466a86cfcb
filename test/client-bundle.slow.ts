// The typed client as a site's own page has it: installed, bundled and minified.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import * as client from '../libs/client/src/index.js';
import { folderOf } from './support/game-files.js';
import { emptyDatabase, run, serve, signUp, until } from './support/index.js';
import { browsers, describeInBrowser } from './support/pages.js';

const MOST_BYTES = 60_000;
const allButCsv = Object.keys(client).filter((name) => !name.includes('Csv'));

/** Each builds a page's script, and gives the bytes that load before it can run. */
const BUNDLERS = {
  async esbuild(folder) {
    const { metafile } = await build({
      absWorkingDir: folder,
      entryPoints: ['main.js'],
      bundle: true,
      splitting: true,
      format: 'esm',
      minify: true,
      outdir: 'out',
      metafile: true,
    });
    const files = new Set(['out/main.js']);
    for (const file of files)
      for (const { kind, path } of metafile.outputs[file].imports)
        if (kind === 'import-statement') files.add(path);
    return [...files].reduce((sum, file) => sum + metafile.outputs[file].bytes, 0);
  },

  async vite(folder) {
    const vite = resolve('node_modules/vite/bin/vite.js');
    expect(await run(process.execPath, [vite, 'build'], { cwd: folder })).toMatchObject({
      code: 0,
    });
    // The page names its script, and has each file that this imports at once loaded with it.
    const files = readFileSync(join(folder, 'dist/index.html'), 'utf8').match(/assets\/.*?\.js/g);
    return files.reduce((sum, file) => sum + readFileSync(join(folder, 'dist', file)).length, 0);
  },
};

function siteWith(names) {
  const folder = folderOf({
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': `import { ${names} } from 'gemfall/client'; Object.assign(globalThis, { ${names} });`,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/gemfall'));
  return folder;
}

it.each(Object.keys(BUNDLERS))('is under 60 KB with %s, but for CSV', async (bundler) => {
  expect(allButCsv).toContain('GemfallClient');
  expect(await BUNDLERS[bundler](siteWith(allButCsv))).toBeLessThan(MOST_BYTES);
});

describeInBrowser('the verifier, in such a page', () => {
  const open = browsers();
  let folder, server, player;
  beforeAll(async () => {
    folder = siteWith(['GemfallClient']);
    await BUNDLERS.esbuild(folder);
    server = await serve(await emptyDatabase());
    player = await signUp(server);
  });

  /** Loads the script, and gives `client` these options for proof. While `isDown`, no file loads. */
  async function pageWith(proof) {
    const page = await open(server.url);
    const site = { page, isDown: false, loaded: [] };
    await page.route('**/out/*', (route) => {
      if (site.isDown) return route.abort();
      const { pathname } = new URL(route.request().url());
      site.loaded.push(pathname);
      return route.fulfill({ path: join(folder, pathname) });
    });
    site.start = async () => {
      await page.addScriptTag({ url: '/out/main.js', type: 'module' });
      await page.evaluate(`globalThis.verdicts = [];
        globalThis.client = new GemfallClient({ server: origin, token: '${player.token}', proof: ${proof} }); 0`);
    };
    await site.start();
    return site;
  }
  const create = async (page) => (await page.evaluate("client.create({ game: 'gwent' })")).id;
  const verdictIn = async (page) => {
    await until(() => page.evaluate('verdicts.length > 0'));
    return page.evaluate('verdicts[0]');
  };
  const TELL = 'onVerdict: (id, verdict) => verdicts.push(verdict)';
  const HOLDS = { status: 'holds', signature: 'good', kept: { seedCommitment: true, entropy: 0 } };

  it('loads only when a match ends', async () => {
    const { page, loaded } = await pageWith(`{ ${TELL} }`);
    const atFirst = [...loaded];
    const id = await create(page);
    expect(loaded).toEqual(atFirst);
    await page.evaluate(`client.resign('${id}')`);
    expect(await verdictIn(page)).toMatchObject(HOLDS);
    expect(loaded.length).toBeGreaterThan(atFirst.length);
  });

  it('costs no move and no evidence if it does not load', async () => {
    const store = `{ get: (id) => JSON.parse(localStorage.getItem(id)),
      set: (id, kept) => localStorage.setItem(id, JSON.stringify(kept)) }`;
    const site = await pageWith(`{ ${TELL}, store: ${store} }`);
    const { page } = site;
    site.isDown = true;
    const id = await create(page);
    expect(await page.evaluate(`client.resign('${id}')`)).toMatchObject({ status: 'finished' });
    expect(await verdictIn(page)).toMatchObject({
      status: 'unreadable',
      reason: expect.stringContaining('The verifier did not load'),
    });

    site.isDown = false;
    await page.reload();
    await site.start();
    expect(await page.evaluate(`client.proofs.check('${id}')`)).toMatchObject(HOLDS);
  });

  it('warns by default if it does not load', async () => {
    const site = await pageWith('undefined');
    site.isDown = true;
    const id = await create(site.page);
    const warning = site.page.waitForEvent('console', (message) => message.type() === 'warning');
    await site.page.evaluate(`client.resign('${id}')`);
    expect((await warning).text()).toContain(`match ${id} was not checked`);
    expect(await site.page.evaluate(`client.proofs.kept('${id}')`)).toMatchObject({ over: true });
  });
});
