// The module that a game with `share` sends to browsers, and the check that it works there.
import { realpathSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderOf, race, withGameFiles } from './support/game-files.js';
import { anonymous, emptyDatabase, gemfall, serve } from './support/index.js';

const shared = (members, top) => race({ share: 'true', ...members }, top);
const pack = (name, manifest, files) =>
  Object.fromEntries(
    Object.entries({ 'package.json': JSON.stringify(manifest), ...files }).map(([file, text]) => [
      `node_modules/${name}/${file}`,
      text,
    ]),
  );

const TYPED = `import { defineGame } from 'gemfall/game';
import { z } from 'zod';
import compiled from 'compiled';
import { Step, type Total } from './parts/step.js';
import goal from './parts/goal.json';
// A remark of the author's.
class Race {
  #goal = goal.total;
  id = 'race';
  name = 'Race';
  rulesVersion = 3;
  share = true;
  board = new URL('board.js', import.meta.url);
  options = z.object({ start: z.int().default(0) });
  setUp = ({ start }: { start: Total }) => ({ total: start, turn: 0, by: '' });
  toMove = (state) => [state.turn];
  legalMoves = () => [Step, compiled.leap].map(({ name }) => ({ type: name }));
  play = (state, seat, { type }) => ({ total: state.total + type.length, turn: 1 - seat, by: type });
  result(state) {
    return state.total >= this.#goal ? { winner: 1 - state.turn } : null;
  }
}
export default defineGame(new Race());
`;

describe('a server', () => {
  let folder, visitor, listed;
  beforeAll(async () => {
    folder = folderOf({
      'race.ts': TYPED,
      'board.js': 'export default () => ({ show() {} });',
      'parts/step.ts': `export type Total = number;\nexport class Step { static from = import.meta.dirname; }`,
      'parts/goal.json': '{"total": 20}',
      ...pack(
        'compiled',
        {},
        {
          'index.js': 'exports.__esModule = true; exports.leap = function leap() {};',
        },
      ),
      'race-2.js': race({ rulesVersion: '2', rules: `'unshared words'` }),
      'race-1.js': shared({}, "import { defineGame } from 'gemfall/game';"),
      'secret.js': race({ id: `'secret'`, share: 'false' }),
    });
    symlinkSync(resolve('node_modules/zod'), join(folder, 'node_modules/zod'));
    const files = ['race.ts', 'race-2.js', 'race-1.js', 'secret.js'];
    const GEMFALL_GAMES = files.map((file) => join(folder, file)).join();
    visitor = anonymous(await serve({ ...(await emptyDatabase()), GEMFALL_GAMES }));
    const { items } = await visitor.ok('GET', '/v1/games');
    listed = Object.fromEntries(items.map(({ id, sharedRules }) => [id, sharedRules]));
  });

  it('sends the rules of each version that has share, and of no other', async () => {
    expect(listed).toMatchObject({
      gwent: [],
      secret: [],
      race: [{ rulesVersion: 1 }, { rulesVersion: 3 }],
    });
    const { path } = listed.race[0];
    for (const other of [path.replace('race', 'secret'), `${path}.map`, 'v1/games/race/rules.js'])
      expect((await visitor.get(`/${other}`)).status).toBe(404);
    const { text, headers } = await visitor.get(`/${path}`);
    expect(headers.get('content-type')).toContain('text/javascript');
    // The test kit, which `gemfall/game` also exports, would be a hundred times this.
    expect(text.length).toBeLessThan(3000);
  });

  it('sends a module that keeps names and needs nothing else, with no path, remark or map in it', async () => {
    const { text } = await visitor.get(`/${listed.race[1].path}`);
    for (const secret of [folder, realpathSync(folder), resolve('.'), 'step.ts', 'A remark'])
      expect(text).not.toContain(secret);
    expect(text).not.toMatch(/sourceMappingURL|sourceURL|unshared words/);
    const found = await withGameFiles(
      folderOf({ 'rules.mjs': text }),
      `const { default: game } = await import('./rules.mjs');
      return [game.legalMoves(), game.result({ total: 20, turn: 0 }), 'board' in game];`,
    );
    expect(found).toEqual([[{ type: 'Step' }, { type: 'leap' }], { winner: 1 }, false]);
  });
});

describe('a shared game that does not work in a browser', () => {
  const PLAY = '(state, seat, { n }) => ({ ...state, total: state.total + STEP, turn: 1 - seat })';
  const playing = (step) => PLAY.replace('STEP', step);
  const BROKEN = {
    'fs.js': [
      shared({}, "\nimport 'node:fs';"),
      /^fs\.js:11: .*"node:fs" at fs\.js:2\. It is part of Node/,
    ],
    'deep.js': [shared({}, "import './part.js';"), /"path" at part\.js:2/],
    'package.js': [shared({}, "import 'files';"), /"fs" at node_modules.files.index\.js:1/],
    'env.js': [
      shared({}, '\n\nconst { GOAL } = process.env;'),
      /process is not defined at env\.js:3/,
    ],
    'buffer.js': [
      shared({ play: playing("Buffer.from('ab').length") }),
      /Buffer is not defined at buffer\.js:8/,
    ],
    'eval.js': [
      shared({ play: playing("new Function('return 2')()") }),
      /Content-Security-Policy.* at eval\.js:8/,
    ],
    'twin.js': [
      shared({ play: playing('step') }, "import { step } from 'two-faced';"),
      /play, at twin\.js:8, answers differently/,
    ],
  };
  let folder;
  beforeAll(() => {
    folder = folderOf({
      ...Object.fromEntries(Object.entries(BROKEN).map(([file, [text]]) => [file, text])),
      'part.js': "\nimport 'path';",
      'guarded.js': shared({}, "const isLoud = typeof process === 'object' && process.env.LOUD;"),
      'unshared.js': race({}, "import 'node:fs';"),
      ...pack('files', {}, { 'index.js': "require('fs');" }),
      ...pack(
        'two-faced',
        { browser: 'page.js' },
        {
          'index.js': 'exports.step = 1;',
          'page.js': 'exports.step = 2;',
        },
      ),
    });
  });

  it('is refused at start-up with its file and line, and a sound one is not', async () => {
    const names = [...Object.keys(BROKEN), 'guarded.js', 'unshared.js'];
    const said = await withGameFiles(
      folder,
      `const said = {};
      for (const name of ${JSON.stringify(names)})
        said[name] = await files.vetGames([name]).catch((error) => error.message);
      return said;`,
    );
    const refusals = Object.entries(BROKEN).map(([file, [, words]]) => [
      file,
      expect.stringMatching(words),
    ]);
    expect(said).toEqual({ ...Object.fromEntries(refusals), 'guarded.js': [], 'unshared.js': [] });
  });

  it('fails gemfall check', async () => {
    expect(await gemfall(['check', join(folder, 'buffer.js'), '--matches', '1'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/has share: true.*buffer\.js:8.*remove share/s),
    });
  });
});
