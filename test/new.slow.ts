import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from './support/docs.js';
import { folderOf } from './support/game-files.js';
import { anonymous, emptyDatabase, gemfall, launch, run, scratchFolder } from './support/index.js';
import { linkPackages, manifestOf } from './support/project.js';

describe('a folder that cannot take a project', () => {
  let cwd;
  beforeAll(() => {
    cwd = folderOf({ 'full/game.ts': 'mine', 'full/.env': 'secret', file: 'mine' });
    symlinkSync('nowhere', join(cwd, 'link'));
  });

  it.each(
    [
      ['full', /full is not empty: it holds \.env and 1 more/],
      ['file', /file is in the way/],
      ['file/game', /file is in the way/],
      ['link', /link is in the way/],
      ['Dune: the game', /path has ":" in it/],
      ['Guess who?', /path has "\?" in it/],
      ['', /Name a folder/],
      ['game', /nothing was written\. That takes npm, on the PATH/, { PATH: '/nowhere' }],
    ].map(([folder, words, env]) => ({ folder, words, env })),
  )('is refused, and nothing changes: "$folder"', async ({ folder, words, env }) => {
    const { code, stdout, stderr } = await gemfall(['new', folder], { cwd, env });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(words);
    expect(readdirSync(cwd)).toEqual(['file', 'full', 'link']);
    expect(readdirSync(join(cwd, 'full'))).toEqual(['.env', 'game.ts']);
    expect(['file', 'full/game.ts'].map((name) => textOf(join(cwd, name)))).toEqual([
      'mine',
      'mine',
    ]);
  });
});

describe('a project in a new repository with an awkward name', () => {
  const NAME = 'Zoë\'s "<b>" $& ${x} [1]';
  let cwd, printed;
  beforeAll(async () => {
    cwd = join(scratchFolder(), NAME);
    mkdirSync(cwd);
    await run('git', ['init'], { cwd });
    printed = await gemfall(['new', '.'], { cwd });
    linkPackages(cwd);
  });

  it('ends with the next commands', () => {
    expect(printed).toMatchObject({ code: 0, stderr: '' });
    expect(printed.stdout).toMatch(/\nNext:\n {2}npm install\n {2}npm run dev\n$/);
  });

  it('has that name, as text, for its game and its site, which stops when npm does', async () => {
    const npm = launch('npm', ['start'], { cwd, env: { ...(await emptyDatabase()), PORT: '0' } });
    const site = anonymous({ url: (await npm.prints(/http:\S+(?=\n)/))[0] });
    expect((await site.ok('GET', '/v1/site')).title).toBe(NAME);
    expect((await site.ok('GET', '/v1/games')).items).toMatchObject([
      { id: 'zoes-b-x-1', name: NAME },
    ]);
    expect(textOf(join(cwd, 'README.md'))).toMatch(/^# Zoë's "\\<b\\>" \$\\& \$\{x\} \\\[1\\\]\n/);
    expect((await npm.kill('SIGTERM')).stderr).toContain('"Stopped"');
  });

  it('depends on a file of its own, which has no scripts and can start another project', async () => {
    const [, file] = /^file:(vendor\/.+)/.exec(manifestOf(cwd).dependencies.gemfall);
    const unpacked = scratchFolder();
    await run('tar', ['-xzf', file, '-C', unpacked, 'package/package.json', 'package/template'], {
      cwd,
    });
    expect(manifestOf(join(unpacked, 'package'))).toEqual({
      ...manifestOf('.'),
      scripts: undefined,
    });
    expect(readdirSync(join(unpacked, 'package/template'))).toEqual(readdirSync('template'));
  });

  it('keeps secrets, matches and packages out of git, and Gemfall in', async () => {
    const paths = [
      '.env',
      '.data/database',
      'node_modules/react',
      'site.env',
      'vendor/gemfall.tgz',
    ];
    const { stdout } = await run('git', ['check-ignore', '--no-index', ...paths], { cwd });
    expect(stdout).toBe('.env\n.data/database\nnode_modules/react\n');
    expect(existsSync(join(cwd, '.dockerignore'))).toBe(true);
  });
});

it("asks for the tools and the Node that Gemfall's own tests run with", () => {
  const { devDependencies, engines } = manifestOf('template');
  expect(manifestOf('.')).toMatchObject({ devDependencies, engines });
});

it("has the template in Gemfall's own image", () => {
  expect(textOf('Dockerfile')).toMatch(/^COPY --from=build \/app\/template template$/m);
});
