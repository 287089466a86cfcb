import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { folderOf, race, withGameFiles } from './support/game-files.js';

const TYPED = `import { defineGame, type Seat } from 'gemfall/game';
import { GOAL } from './lib/goal.js';
import steps from './steps.json' with { type: 'json' };
enum Kind { Add = 'add' }
interface State {
  total: number;
}
export default defineGame({
  id: 'typed', name: 'Typed', board: './board.js',
  setUp: (): State => ({ total: 0 }),
  toMove: ({ total }): Seat[] => [(total % 2) as Seat],
  legalMoves: () => steps.map((n: number) => ({ type: Kind.Add, n })),
  play(): State {
    throw new Error('boom');
  },
  result: ({ total }) => (total >= GOAL ? { winner: null } : null),
});
`;
const typedIn = (folder, { goal = 20, saved = (text) => text } = {}) => ({
  [`${folder}/game.ts`]: saved(TYPED),
  [`${folder}/lib/goal.ts`]: saved(`export const GOAL: number = ${goal};\n`),
  [`${folder}/steps.json`]: saved('[1, 3]\n'),
  [`${folder}/board.js`]: 'export default "ä";',
});

const FILES = {
  'package.json': '{ "type": "commonjs" }',
  ...typedIn('one'),
  ...typedIn('für 2 #%', { saved: (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}` }),
  ...typedIn('edited', { goal: 21 }),
  'race.js': race(),
  'race-2.mts': race({ rulesVersion: '2 as number' }),
  'twin.mjs': race(),
  'node_modules/a-game/package.json': '{ "exports": { "import": "./main.js" } }',
  'node_modules/a-game/main.js': race({ id: `'packaged'` }),
  'throws.ts': `type A = 1;\n\nthrow new Error('no');`,
  'broken.js': '\n\nexport const x = ;',
  'comma/tsconfig.json': '{ "compilerOptions": { "strict": true\n "paths": {} } }',
  'dot/tsconfig.json': '{ "compilerOptions": { "paths": { "@rules/*": ["rules/*"] } } }',
  'folder/tsconfig.json': '{ "compilerOptions": { "paths": { "@rules/*": ["./gone/*"] } } }',
};

/** Games whose name is `found` only if an import gave what it should. */
const importing = (top, name = 'word') => race({ name }, top);
const WORD = `export const word = 'found';`;
const READ = `import { readFileSync } from 'node:fs';`;
const IMPORTS = {
  "a path of tsconfig's": {
    'game.ts': importing(`import { word } from '@rules/word';`),
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@rules/*": ["./rules/*"] } } }',
    'rules/word.ts': WORD,
  },
  'a type that is re-exported': {
    'game.ts': importing(`import { word } from './rules';`),
    'rules/index.ts': `export { Word, word } from './word.js';`,
    'rules/word.ts': `export type Word = string; ${WORD}`,
  },
  'a name from JSON': {
    'game.ts': importing(`import { word } from './words.json';`),
    'words.json': '{ "word": "found" }',
  },
  'a namespace': {
    'game.ts': importing(`namespace Words { ${WORD} }`, 'Words.word'),
  },
  "a file beside a module, by that module's import.meta.url": {
    'game.js': importing(`import { word } from './rules/word.js';`),
    'rules/word.js': `#!/usr/bin/env node\n${READ}
      export const word = readFileSync(new URL('word.txt', import.meta.url), 'utf8');`,
    'rules/word.txt': 'found',
  },
  'a file by import.meta.resolve': {
    'game.js': importing(READ, `readFileSync(new URL(import.meta.resolve('./word.txt')), 'utf8')`),
    'word.txt': 'found',
  },
  'a file of a package, by import.meta.resolve': {
    'game.js': importing(
      READ,
      `readFileSync(new URL(import.meta.resolve('words/word.txt')), 'utf8')`,
    ),
    'node_modules/words/word.txt': 'found',
  },
  'a class and a function by their own names, which another file has too': {
    'game.js': importing(
      `import { other } from './other.js'; class fou { static self = fou; } function nd() {} other();`,
      'fou.name + nd.name',
    ),
    'other.js': 'function nd() {} export const other = () => nd();',
  },
  'a module that it awaits': {
    'game.js': importing(`const { word } = await import('./word.js');`),
    'word.js': WORD,
  },
  'a package that is installed beside it, and not in the working folder': {
    'game.js': importing(`import { word } from 'words';`),
    'node_modules/words/package.json': '{ "exports": { "import": "./main.mjs" } }',
    'node_modules/words/main.mjs': WORD,
  },
  'a package by a require of its own making': {
    'game.js': importing(
      `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`,
      `require('words')`,
    ),
    'node_modules/words/index.js': `module.exports = 'found';`,
  },
  'CommonJS, with its require and __dirname, whatever package.json says': {
    'game.js': importing(`const word = require('./rules/word.cjs');`).replace(
      'export default',
      'module.exports =',
    ),
    'package.json': '{ "type": "module" }',
    'rules/word.cjs': `try { require('optional'); } catch {}
      module.exports = require('fs').readFileSync(__dirname + require('file-name'), 'utf8');`,
    'rules/word.txt': 'found',
    'node_modules/file-name/index.js': `module.exports = '/word.txt';`,
  },
};

const ALIASED = importing(`import { word } from '@rules/word';`);
const UNLOADABLE = {
  'syntax.js': [race({ play: '(state) => {{' }), /syntax\.js:\d+/],
  'syntax.ts': [race({ toMove: '(state: ) => [0]' }), /SyntaxError.* at syntax\.ts:6/],
  'deep.js': [race({}, `import './broken.js';`), /SyntaxError.* at broken\.js:3/],
  'path.js': [race({}, `\nimport './gone.js';`), /"\.\/gone\.js" at path\.js:2\. Check its path/],
  'package.ts': [race({}, `import 'gone';`), /"gone" at package\.ts:1\. .*install/],
  'comma/game.ts': [
    ALIASED,
    /"@rules\/word" at comma\/game\.ts:1.*",".* at comma\/tsconfig\.json:2/,
  ],
  'dot/game.ts': [ALIASED, /leading "\.\/".* at dot\/tsconfig\.json:1/],
  'folder/game.ts': [ALIASED, /"@rules\/word" at folder\/game\.ts:1.*tsconfig's paths/],
  'named.js': [
    race({}, `import { x } from 'gemfall/game';`),
    /'gemfall\/game' .* named 'x' at named\.js:1/,
  ],
  'top.ts': [race({}, `type A = 1;\nthrow new Error('no');`), /Error: no at top\.ts:2/],
  'inner.ts': [race({}, `import './throws.js';`), /Error: no at throws\.ts:3/],
  'export.js': ['\nexport const game = {};', /^export\.js:2: There is no default export/],
  'missing.js': [race({ result: undefined }), /^missing\.js:2: result is missing/],
  'setup.js': [race({ setUp: undefined, setup: '() => 0' }), /:9: .*setup\. Rename it to setUp/],
  'veiw.js': [race({ veiw: '() => 0' }), /^veiw\.js:10: .*Rename it to view/],
  'helper.js': [race({ describe: `'a helper'` }), /^helper\.js:10: .*no member describe/],
  'id.js': [race({ id: `'My Game'` }), /^id\.js:3: id is 'My Game'.*lower-case/],
  'version.js': [race({ rulesVersion: `'2'` }), /^version\.js:10: .*whole number/],
  'board.js': [race({ board: `'nowhere.js'` }), /^board\.js:10: The board nowhere\.js cannot/],
  'gwent.js': [race({ id: `'gwent'` }), /^gwent\.js:3: .*"gwent" belongs to a built-in game/],
  './absent.js': [null, /absent\.js does not exist/],
  'no-package': [null, /no-package is neither a file nor a package/],
};

const SETS = {
  typed: ['one/game.ts'],
  moved: ['für 2 #%/game.ts'],
  edited: ['edited/game.ts'],
  versions: ['race.js', './race.js', 'race-2.mts', 'a-game'],
  twins: ['race.js', 'twin.mjs'],
  ...Object.fromEntries(Object.keys(UNLOADABLE).map((name) => [name, [name]])),
};

let folder, opened;
beforeAll(async () => {
  const broken = Object.entries(UNLOADABLE).flatMap(([name, [text]]) =>
    text ? [[name, text]] : [],
  );
  folder = folderOf({ ...FILES, ...Object.fromEntries(broken) });
  opened = await withGameFiles(
    folder,
    `const opened = {};
    for (const [name, sources] of Object.entries(${JSON.stringify(SETS)})) {
      opened[name] = await files.openRulebook(sources, { forBrowsers: true }).then(
        ({ all }) => all.filter((game) => game.file),
        (error) => error instanceof files.GameFileError && error.message,
      ).then((games) => games.map?.(({ schemas, ...game }) => game) ?? games);
    }
    return opened;`,
  );
});

it('loads TypeScript with its imports and its board, outside any install', () => {
  expect(opened.typed).toMatchObject([
    { id: 'typed', board: { sources: [expect.stringMatching(/one.board\.js$/)] } },
  ]);
});

it.each(Object.entries(IMPORTS))('loads a game that uses %s', async (_, files) => {
  const game = join(folderOf(files), Object.keys(files)[0]);
  const opening = `files.openRulebook([${JSON.stringify(game)}])`;
  expect(await withGameFiles(folder, `return (await ${opening}).named('race').name`)).toBe('found');
});

it('gives a game the edition that earlier releases gave it, so that an upgrade is no edit', () => {
  const texts = ['one/game.ts', 'one/lib/goal.ts', 'one/steps.json'].map((name) => FILES[name]);
  const hash = createHash('sha256').update(JSON.stringify(texts.sort())).digest('hex');
  expect(opened.typed[0].stateVersion).toBe(hash.slice(0, 16));
});

it('gives the same edition in any folder and with any line ends, and another after an edit', () => {
  expect(opened.moved[0].stateVersion).toBe(opened.typed[0].stateVersion);
  expect(opened.edited[0].stateVersion).not.toBe(opened.typed[0].stateVersion);
});

it('loads a file once, two versions side by side, and a package by its name', () => {
  const loaded = opened.versions.map(({ id, rulesVersion }) => `${id} ${rulesVersion}`);
  expect(loaded).toEqual(['race 1', 'race 2', 'packaged 1']);
});

it('refuses two files with one id and version, naming both', () => {
  expect(opened.twins).toMatch(/race\.js and twin\.mjs are both "race"/);
});

it.each(Object.entries(UNLOADABLE))('says where and why %s does not load', (name, [, message]) => {
  expect(opened[name]).toMatch(message);
});

it("names the author's line in a TypeScript file", async () => {
  const place = await withGameFiles(
    folder,
    `const [warning, place] = await files.vetGames(['für 2 #%/game.ts']); return place;`,
  );
  expect(place).toBe('für 2 #%/game.ts:14: play threw Error: boom');
});

it("gives a stack the author's file and line, for a server's log", async () => {
  const stack = await withGameFiles(
    folderOf({ 'game.ts': race({ draw: `(): string => { throw new Error('no') }` }) }),
    `try { (await files.openRulebook(['game.ts'])).named('race').draw({}); }
    catch (fault) { return fault.cause.stack; }`,
  );
  expect(stack).toMatch(/^Error: no\n +at .*game\.ts:10:\d+\)\n/);
});

it('gives a thread that starts after an edit the rules that its parent has', async () => {
  const cwd = folderOf({ 'game.js': race() });
  const names = await withGameFiles(
    cwd,
    `const threads = await import('node:worker_threads');
    const { name } = (await files.openRulebook(['game.js'])).named('race');
    if (!threads.isMainThread) threads.parentPort.postMessage(name), process.exit();
    (await import('node:fs')).writeFileSync('game.js', 'half an edit');
    const worker = new threads.Worker(new URL(import.meta.url));
    return [name, await new Promise((resolve) => worker.on('message', resolve))];`,
  );
  expect(names).toEqual(['Race', 'Race']);
});

it('joins GEMFALL_GAMES and --game', async () => {
  const call = `files.gameSources({ game: ['c,d.js'] }, { GEMFALL_GAMES: ' a b.js , pkg,' })`;
  expect(await withGameFiles(folder, `return ${call}`)).toEqual(['a b.js', 'pkg', 'c,d.js']);
});
