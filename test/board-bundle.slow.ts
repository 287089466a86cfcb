import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderOf, race, withGameFiles } from './support/game-files.js';

const SECRET = 'the-secret-word';
const gameWith = (board, members = {}) =>
  race({ board: `'./${board}'`, name: `'${SECRET}'`, ...members });

const REACT = `import { createRoot } from 'react-dom/client';
import type { Board } from 'gemfall/game';
import type game from './game.js';
import { Pile } from '@parts/pile';
import 'a-theme/theme.css';
const board: Board<typeof game> = (element) => {
  const root = createRoot(element);
  return { show: () => root.render(<Pile />) };
};
export default board;
`;

/** Each is a board that does not build, with what its author must be told. */
const BROKEN = {
  syntax: ['const a = 1;\nexport default (;', /SyntaxError: .* at syntax.board\.tsx:2\./],
  image: [
    "\n\nimport gem from './gem.png';\nexport default gem;",
    /Cannot find "\.\/gem\.png" at image.board\.tsx:3\. Check its path/,
  ],
  package: [
    "import gem from 'no-gems';\nexport default gem;",
    /Cannot find "no-gems" at package.board\.tsx:1\. Check its name, and install it/,
  ],
  node: [
    "import fs from 'node:fs';\nexport default fs;",
    /"node:fs" at node.board\.tsx:1\. It is part of Node/,
  ],
  css: ["import '../bad.css';\nexport default 1;", /Cannot find "\.\/gone\.png" at bad\.css:2\./],
  kind: [
    "import page from '../page.html';\nexport default page;",
    /A "\.html" file cannot be imported at kind.board\.tsx:1\./,
  ],
  jsxdev: [
    'export default () => <p />;',
    /Set "jsx" in tsconfig to "react-jsx".* at jsxdev.board\.tsx:1/,
  ],
  query: [
    "import gem from './gem.svg?raw';\nexport default gem;",
    /Leave out the "\?".* at query.board\.tsx:1\./,
  ],
  fragment: [
    "import gem from './gem.svg#red';\nexport default gem;",
    /Leave out the "#".* at fragment.board\.tsx:1\./,
  ],
  unexported: ['export const board = 1;', /^unexported.board\.tsx:1: There is no default export/],
  rules: [
    "\nimport game from './game.js';\nexport default game;",
    /would send the rules to every browser.*"import type".* at rules.board\.tsx:2\./,
  ],
};

const FILES = {
  'react/game.ts': gameWith('board.tsx'),
  'react/board.tsx': REACT,
  'react/tsconfig.json': `{ "compilerOptions": {
    "jsx": "react-jsx", "verbatimModuleSyntax": true, "paths": { "@parts/*": ["./parts/*"] } } }`,
  'react/parts/pile.jsx': `import classes from './pile.module.css';
    import gem from './für #2.SVG';
    export const Pile = () => <img className={classes.pile} src={gem} />;`,
  'react/parts/pile.module.css': '.pile { background: url(felt.png) }',
  'react/parts/felt.png': 'felt',
  'react/parts/für #2.SVG': '<svg/>',
  'node_modules/a-theme/theme.css': '@font-face { font-family: A; src: url(a.woff2?v=4#a) }',
  'node_modules/a-theme/a.woff2': 'font',
  'preact/game.js': gameWith('board.jsx'),
  'preact/board.jsx': `import { render } from 'preact';
    export default (element) => ({ show: () => render(<p />, element) });`,
  'preact/tsconfig.json': '{ "compilerOptions": { "jsxImportSource": "preact" } }',
  'shared/game.js': gameWith('board.js', { share: 'true' }),
  'shared/board.js': "import game from './game.js';\nexport default () => game.name;",
  'jsxdev/tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsxdev" } }',
  'bad.css': '\na { background: url(./gone.png) }',
  'page.html': '<script></script>',
  ...Object.fromEntries(
    Object.entries(BROKEN).flatMap(([name, [board]]) => [
      [`${name}/game.js`, gameWith('board.tsx')],
      [`${name}/board.tsx`, board],
    ]),
  ),
};

const LOADS = {
  react: ['react/game.ts'],
  debug: ['react/game.ts', { debug: true }],
  preact: ['preact/game.js'],
  shared: ['shared/game.js'],
  rulesOnly: ['syntax/game.js', { forBrowsers: false }],
  ...Object.fromEntries(Object.keys(BROKEN).map((name) => [name, [`${name}/game.js`]])),
};

const IN_A_CLONE = {
  'game.js': gameWith('board.js'),
  'board.js': "import './register.js';\nexport default () => {};",
  'register.js': "customElements.define('a-gem', class extends HTMLElement {});",
};

let folder, inClone, boards;
afterAll(() => rmSync(inClone, { recursive: true }));
beforeAll(async () => {
  folder = realpathSync(folderOf(FILES));
  for (const name of ['react', 'react-dom', 'preact'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  inClone = mkdtempSync(resolve('dist/game-'));
  cpSync(folderOf(IN_A_CLONE), inClone, { recursive: true });
  const loads = { ...LOADS, inClone: [join(inClone, 'game.js')] };
  boards = await withGameFiles(
    folder,
    `const { loadGame } = await import('${pathToFileURL('dist/libs/game-files/src/load-game.js')}');
    const asText = ([name, { type, body }]) => [name, { type, text: Buffer.from(body).toString() }];
    const boards = {};
    for (const [name, args] of Object.entries(${JSON.stringify(loads)})) {
      boards[name] = await loadGame(...args).then(
        ({ board }) => board ? { ...board, files: Object.fromEntries([...board.files].map(asText)) } : null,
        (error) => error instanceof files.GameFileError && error.message,
      );
    }
    return boards;`,
  );
});

const codeOf = (name) => boards[name].files['board.js'].text;

it('makes one module, one style sheet, and a file for each image and font', () => {
  const files = Object.entries(boards.react.files);
  expect(files.map(([, { type }]) => type).sort()).toEqual([
    'font/woff2',
    'image/png',
    'image/svg+xml',
    'text/css; charset=utf-8',
    'text/javascript; charset=utf-8',
  ]);
  for (const [name] of files) expect(name).toMatch(/^(board\.js|\w{8,}\.\w+)$/);
});

it("lists the author's own files, and no package's", () => {
  const own = ['board.tsx', 'parts/felt.png', 'parts/für #2.SVG', 'parts/pile.jsx'];
  expect(boards.react.sources.sort()).toEqual(
    [...own, 'parts/pile.module.css'].map((name) => join(folder, 'react', name)),
  );
});

it('sends production builds, and no path or rule', () => {
  const sent = JSON.stringify(boards.react.files);
  expect(sent).not.toMatch(/sourceMappingURL|jsxDEV|\.development\.js|pile\.|board\.[jt]sx/);
  for (const text of [folder, process.cwd(), SECRET]) expect(sent).not.toContain(text);
});

it('lets a board import rules that are shared anyway', () => {
  expect(codeOf('shared')).toContain(SECRET);
});

it("keeps a bare import of a game that lies in Gemfall's own folder", () => {
  expect(codeOf('inClone')).toContain('a-gem');
});

it('builds for debugging with development builds and a source map', () => {
  expect(codeOf('debug')).toContain('react-dom-client.development.js');
  expect(codeOf('debug')).toMatch(/\n\/\/# sourceMappingURL=board\.js\.map\n$/);
  expect(JSON.parse(boards.debug.files['board.js.map'].text).sources).toContain('react/board.tsx');
});

it.each(['react', 'debug'])(
  'names files in CSS in the one way that the page knows (%s)',
  (name) => {
    const { text } = Object.values(boards[name].files).find(({ type }) => /css/.test(type));
    expect(text.match(/url\(.../g)).toEqual(['url("./', 'url("./']);
  },
);

it("takes the JSX runtime from tsconfig's jsxImportSource", () => {
  expect(codeOf('react')).toContain('react.transitional.element');
  expect(codeOf('preact')).not.toContain('react.transitional.element');
});

it('loads the rules alone without building their board', () => {
  expect(boards.rulesOnly).toBeNull();
});

it.each(Object.entries(BROKEN))('names the file and line of a mistake: %s', (name, [, words]) => {
  expect(boards[name]).toMatch(words);
});
