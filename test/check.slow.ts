import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderOf, race, withGameFiles } from './support/game-files.js';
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
const SHUFFLES_LATE = {
  play: `(state, seat, { n }, chance) => (state.total > 9 && chance.shuffle([1, 2]), ${NEXT})`,
};
const SHOWN_PILE = {
  setUp: '(o, chance) => ({ total: 0, turn: 0, pile: chance.shuffle([...Array(30).keys()]) })',
  play: `(state, seat, { n }) => ({ ...${NEXT}, top: state.pile[0], pile: state.pile.slice(1) })`,
  view: '(state) => state',
};
const ADD = `z.object({ type: z.literal('add'), n: z.int().min(1).max(9) })`;
const ending = (result) => ({ result: `({ total }) => total >= 20 ? ${result} : null` });
const WRONG_AT_FIVE = {
  seats: '{ min: 2, max: 6 }',
  setUp: '(options, chance, seats) => ({ total: 0, turn: 0, seats, log: [] })',
  ...playing('if (state.seats === 5) state.log.push(n)'),
};
const TELLING = race(
  {
    ...SECRET,
    moveSchema: ADD,
    refuse: '({ secret }, _, { n }) => n > 3 ? `Not ${secret}.` : null',
  },
  ZOD,
);
const WORK = `const work = (ms) => { const end = process.cpuUsage().user + ms * 1000; while (process.cpuUsage().user < end) for (let n = 0; n < 1e6; n++); };`;
const SLEEP = `const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);`;

const check = (source, ...flags) =>
  gemfall(['check', 'game.js', ...flags], { cwd: folderOf({ 'game.js': source }) });

const MISTAKES = [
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
        open: 'true',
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
    /:11: imagine.*\n.*view\.total is \d in the real state, and 0/,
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
  [
    'a view that shows what imagine makes up',
    race({ ...SECRET, view: '(state) => state' }),
    /view\.secret is.*the mistake is in view: hide it/,
  ],
  ['a shuffle with no view', race(SHUFFLES_LATE), /:8: play.*\n.*shuffles.*Add view.*open: true/],
  [
    'a reason in a result',
    race(ending(`{ winner: 0, reason: 'far' }`)),
    /:9: result.*\n.*no field reason/,
  ],
  ['ranks from 0', race(ending('{ ranks: [0, 1] }')), /:9: result.*\n.*from 1, the best/],
  [
    'team-mates of two ranks',
    race({ ...ending('{ ranks: [1, 2] }'), teams: '() => [0, 0]' }),
    /:9: result.*\n.*Team-mates share a rank/,
  ],
  [
    'teams by luck',
    race({ teams: '() => [0, Math.round(Math.random())]' }),
    /:10: teams.*\n.*Math\.random[^]*Seats: 2\n/,
  ],
  [
    'the clock in a schema',
    race({ moveSchema: `${ADD}.refine(() => Date.now() > 0)` }, ZOD),
    /:10: moveSchema.*\n.*Date\.now/,
  ],
  [
    'a refusal that names the secret',
    TELLING,
    /:13: refuse.*\n.*says "Not \d\." in the real state/,
  ],
  [
    'words that need the whole move',
    race({
      ...SECRET,
      showMove: '({ type }) => ({ type })',
      describeMove: '({ n }) => n.toFixed()',
    }),
    /:13: describeMove threw.*\n.*what showMove leaves/,
  ],
  ['an isFair that is no boolean', race({ isFair: '() => 1' }), /:10: isFair.*\n.*true or false/],
  [
    'a call that works too long',
    race(playing('if (state.total > 9) work(1100)'), WORK),
    /:8: play.*\nIt worked for \d+ ms, and the limit is 1000 ms/,
  ],
  [
    'a move whose calls work too long together',
    race({ view: '({ total }) => (total > 9 && work(380), total)' }, WORK),
    /:10: view.*\n.*one move.* in all/,
  ],
  ['a call that always waits too long', race(playing('sleep(1010)'), SLEEP), /It waited for/],
];

describe('the check', () => {
  let reports;
  // One process for all of them, since starting one costs more than most of these checks.
  beforeAll(async () => {
    const games = MISTAKES.map(([, source], index) => [`${index}.js`, source]);
    reports = await withGameFiles(
      folderOf(Object.fromEntries(games)),
      `const reports = [];
      for (let index = 0; index < ${games.length}; index++) {
        const plan = { seed: '1', matches: 500, seconds: 2, options: {} };
        const { finding } = await files.checkGame(index + '.js', plan);
        reports.push(finding ? files.reportOf(finding).join('\\n') + '\\n' : 'It passes.');
      }
      return reports;`,
    );
  }, 300_000);

  it.each(MISTAKES.map(([name, , message], index) => [name, index, message]))(
    'finds %s',
    (_, index, message) => expect(reports[index]).toMatch(message),
  );
});

describe('gemfall check', () => {
  it.concurrent('fails a file that does not load', async () => {
    const { code, stderr } = await check(race({ play: '=>' }));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/SyntaxError.* at game\.js:8/)]);
  });

  it.concurrent('fails a view that shows the pile, and still prints what others see', async () => {
    const { code, stdout, stderr } = await check(race(SHOWN_PILE), '--matches', '1');
    expect([code, stderr]).toEqual([1, expect.stringMatching(/:10: view.*\nview\.pile shows/)]);
    expect(stdout).toMatch(/Seat 1 sees\n.*only that one was made\n.*"pile":[^]*A spectator sees/);
  });

  it.concurrent('prints a large view briefly and safely, and points out a showMove', async () => {
    const source = race({
      play: `(state, seat, { n }) => ({ total: state.total + 4, turn: 1 - seat, bid: n })`,
      view: `() => ({ long: 'x'.repeat(9000), '\\u001b[2J': '\\u009b\\u202e', last: 1 })`,
      showMove: '(move) => move',
    });
    const { code, stdout } = await check(source, '--matches', '1');
    expect([code, stdout.length < 1500]).toEqual([0, true]);
    expect(stdout).toMatch(/Note: showMove tells more than view.*state\.bid[^]*\n {4}last: 1\n/);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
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

  it.concurrent(
    'names the number of seats of a mistake, and tries just one on request',
    async () => {
      const source = race(WRONG_AT_FIVE);
      const { stderr } = await check(source, '--matches', '1');
      expect(stderr).toMatch(/in place.*\nSeats: 5\nSeed: 1\n/);
      expect((await check(source, '--seats', '5', '--matches', '1')).stderr).toBe(stderr);
      expect(await check(source, '--seats', '7')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('Race has 2 to 6 seats'),
      });
    },
  );

  it.concurrent.each([
    ['hearts', '4 seats'],
    ['dominoes', '4 seats'],
    ['shut-the-box', '1 seat'],
    ['hidden-word', '1 to 4 seats'],
    ['liars-dice', '2 to 6 seats'],
  ])('passes the example %s, with no note', async (name, seats) => {
    const file = resolve(`examples/${name}.js`);
    const { code, stdout, stderr } = await gemfall(['check', file, '--matches', '1']);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(new RegExp(`passes: .* with ${seats}, from seed 1\\.\\nLook for`));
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
      'a call that is late once and does no work, as on a busy machine',
      race({ isFair: '() => (late++ || sleep(1100), true)' }, `${SLEEP} let late = 0;`),
      ['--matches', '1'],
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

describe('the check at start-up', () => {
  const GAMES = {
    'shuffles.js': [race(SHUFFLES_LATE), /cannot be served.*Add view.*open: true/],
    'misnamed.js': [race({ playerView: '() => 0' }), /playerView\. Rename it to view/],
    'pile.js': [race(SHOWN_PILE), /cannot be served.*view\.pile shows/],
    'five.js': [race(WRONG_AT_FIVE), /cannot be served.*in place.*Seats: 5/],
    'telling.js': [TELLING, /cannot be served.*refuse breaks a rule/],
    'slow-start.js': [race({ setUp: '() => work(1100)' }, WORK), /cannot be served.*It worked/],
    'slow.js': [race(playing('work(1100)'), WORK), /^Warning: .*It worked/],
    'loops.js': [race(playing('while (state.total > 9);')), /^Warning: .*play has not returned/],
    'waits.js': [race(playing('sleep(Infinity)'), SLEEP), /^Warning: .*play has not returned/],
  };
  let said;
  beforeAll(async () => {
    const games = Object.entries(GAMES).map(([name, [source]]) => [name, source]);
    said = await withGameFiles(
      folderOf(Object.fromEntries(games)),
      `const said = {};
      for (const name of ${JSON.stringify(Object.keys(GAMES))})
        said[name] = await files.vetGames([name]).then((lines) => lines.join(' '), String);
      return said;`,
    );
  });

  it.each(Object.keys(GAMES))('judges %s', (name) => expect(said[name]).toMatch(GAMES[name][1]));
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
