import { pathToFileURL } from 'node:url';
import { folderOf, race } from './support/game-files.js';
import { emptyDatabase, gemfall, serve } from './support/index.js';

const ZOD = `import { z } from '${pathToFileURL('node_modules/zod/index.js')}';`;
const NEXT = '{ ...state, total: state.total + n, turn: 1 - seat }';
const playing = (code) => ({ play: `(state, seat, { n }) => { ${code}; return ${NEXT}; }` });
const adding = (code) => ({ play: `(state, seat, { n }) => ({ ...${NEXT}, extra: ${code} })` });
const SECRET = {
  setUp: '(options, chance) => ({ total: 0, turn: 0, secret: chance.int(9) })',
  view: '({ total, turn }) => ({ total, turn })',
  imagine: '(view, seat, chance) => ({ ...view, secret: chance.int(9) })',
};

const check = (source, ...flags) =>
  gemfall(['check', 'game.js', ...flags], { cwd: folderOf({ 'game.js': source }) });

describe('gemfall check', () => {
  it.concurrent.each([
    [
      'a state changed late',
      race(playing('if (state.total === 19) state.log.push(n)')),
      /:8: play.*\n.*in place/,
    ],
    [
      'a move changed',
      race({ play: '(state, seat, move) => { move.n = 1; }' }),
      /:8: play.*\n.*in place/,
    ],
    ['a view changed', race({ draw: '(view) => view.log.push(1)' }), /:10: draw.*\n.*in place/],
    [
      'Math.random on one branch',
      race(playing('if (state.total === 13 && n === 2) Math.random()')),
      /:8: play.*\n.*Math\.random.*chance/,
    ],
    [
      'the clock in a view',
      race({ view: '() => new Date().getFullYear()' }),
      /:10: view.*\n.*new Date/,
    ],
    ['performance.now', race(playing('try { performance.now() } catch {}')), /performance\.now/],
    [
      'crypto',
      race(playing('randomInt(2)'), `import { randomInt } from 'node:crypto';`),
      /crypto\.randomInt/,
    ],
    ['the clock at the top', race({}, 'const born = Date.now();'), /:1: the module.*\n.*Date\.now/],
    ['a counter', race(adding('id++'), 'let id = 0;'), /:8: play.*\n.*outside the state/],
    [
      'a secret in the module',
      race(
        {
          setUp: '(o, chance) => (secret = chance.int(1e6), { total: 0, turn: 0 })',
          ...adding('secret'),
        },
        'let secret;',
      ),
      /outside the state/,
    ],
    ['a Set', race(adding('new Set()')), /:8: play.*\n.*state\.extra is a Set/],
    ['a state too large', race(adding(`'x'.repeat(3e5)`)), /limit is 262144/],
    [
      'no legal move',
      race({ legalMoves: `({ total }) => total === 17 ? [] : [{ type: 'add', n: 1 }]` }),
      /:7: legalMoves.*\n.*no legal move[^]*\n +17\. seat 0: .*\n$/,
    ],
    [
      'nobody to move',
      race({ toMove: '({ total, turn }) => total === 18 ? [] : [turn]' }),
      /:6: toMove.*\n.*Nobody is to move/,
    ],
    ['a match that never ends', race({ result: '() => null' }), /:9: result.*\n.*never ends/],
    [
      'a branch that never ends',
      race({ result: '({ total }) => total === 20 ? { winner: 0 } : null' }),
      /never ends.*others end/,
    ],
    [
      'a call that never returns',
      race(playing('while (state.total > 9);')),
      /:8: play has not returned[^]*Seed: 1\nMoves:\n/,
    ],
    ['a throw', race(playing('if (state.total === 19) null.x')), /:8: play threw TypeError/],
    [
      'an imagine that forgets',
      race({ ...SECRET, imagine: '(view) => ({ ...view, total: 0 })' }),
      /:11: imagine.*\n.*view\.total is 0/,
    ],
    [
      'moves that tell a secret',
      race({ ...SECRET, legalMoves: `({ secret }) => [{ type: 'add', n: secret + 1 }]` }),
      /imagine.*\n.*legal only in/,
    ],
    [
      'a required option',
      race({ options: 'z.object({ goal: z.number() })' }, ZOD),
      /:10: options.*\n.*goal.*--option/,
    ],
    [
      'a default that is not valid',
      race({ options: 'z.object({ goal: z.number().min(5).default(1) })' }, ZOD),
      /its own default \(goal/,
    ],
    ['a file that does not load', race({ play: '=>' }), /SyntaxError.* at game\.js:8/],
  ])('finds %s', async (_, source, message) => {
    const { code, stderr } = await check(source);
    expect(stderr).toMatch(message);
    expect(code).toBe(1);
  });

  it.concurrent('finds a mistake again from the seed that it names', async () => {
    const source = race({
      ...SECRET,
      ...playing('if (state.secret === 3 && state.total > 9) state.x = 1'),
    });
    const { stderr } = await check(source);
    const [, seed] = /^Seed: (.+)$/m.exec(stderr);
    expect(seed).not.toBe('1');
    expect((await check(source, '--seed', seed, '--matches', '1')).stderr).toBe(stderr);
  });

  it.concurrent.each([
    [
      'secrets, and a cache',
      race(
        { ...SECRET, toMove: '({ turn }) => (seats[turn] ??= [turn])' },
        'const seats = { born: new Date(0) };',
      ),
      ['--matches', '30'],
    ],
    [
      'a required option that is given',
      race(
        { options: 'z.object({ goal: z.number(), by: z.string().transform(Number).default(3) })' },
        ZOD,
      ),
      ['--option', 'goal=3', '--matches', '2'],
    ],
  ])('passes a game with %s', async (_, source, flags) => {
    expect(await check(source, ...flags)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Race passes/),
    });
  });

  it.concurrent('passes a game of long matches, of which a few reach the limit', async () => {
    const { code, stdout } = await check(
      race({
        play: '(state, seat, move, chance) => ({ turn: 1 - seat, total: chance.int(2500) ? 0 : 20 })',
      }),
    );
    expect([code, stdout]).toEqual([0, expect.stringMatching(/passes.*\n.*reach 5000 moves/)]);
  });
});

describe('gemfall serve', () => {
  it.concurrent.each([
    ['does not load', { 'a.js': race({ play: '=>' }) }, /a\.js:8/],
    ['changes its state', { 'a.js': race(playing('state.log.push(n)')) }, /a\.js:8: play/],
    ['throws as it sets up', { 'a.js': race({ setUp: '() => null.x' }) }, /a\.js:5: setUp threw/],
    ['clashes', { 'a.js': race(), 'b.js': race() }, /a\.js and b\.js/],
  ])('refuses a game that %s', async (_, files, message) => {
    const cwd = folderOf(files);
    const flags = Object.keys(files).flatMap((file) => ['--game', file]);
    const env = { PORT: '0', GEMFALL_DATA_DIR: cwd };
    const { code, stdout, stderr } = await gemfall(['serve', ...flags], { cwd, env });
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  });

  it.concurrent('serves a game in which a move throws, with a warning', async () => {
    const folder = folderOf({ 'a.js': race(playing('if (n === 3) null.x')) });
    const server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES: ` ${folder}/a.js ,` });
    expect(server.stderr).toMatch(/Warning: .*\n.*a\.js:8: play threw/);
    const { items } = await (await fetch(`${server.url}/v1/games`)).json();
    expect(items.map(({ id }) => id)).toContain('race');
  });
});
