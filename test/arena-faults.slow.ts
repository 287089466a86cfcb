import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { verify } from '#games';
import { GEMFALL, gemfall, launch, scratchFolder, until } from './support/index.js';

const HELPERS = pathToFileURL(resolve('dist/libs/games/src/bots.js'));

/** Writes files to a folder with an awkward name, and gives the path of the bot among them. */
function bot(source, others = {}) {
  const folder = join(scratchFolder(), 'Zoë (my bots) 100%');
  for (const [name, text] of Object.entries({ 'my bøt.mjs': source, ...others })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, 'my bøt.mjs');
}

async function savedRun(...args) {
  const folder = scratchFolder();
  const { stdout, stderr } = await gemfall(['arena', ...args, '--save', folder, '--json']);
  const saved = (match) => JSON.parse(readFileSync(`${folder}/${match}.json`, 'utf8'));
  return { report: JSON.parse(stdout), stderr, folder, saved };
}

it.each([
  ['its own module', '\n\nexport default ;', {}, 'my bøt.mjs:3'],
  ['an import', "import './lib/ü 1.mjs';", { 'lib/ü 1.mjs': '\nlet a = ;' }, 'lib/ü 1.mjs:2'],
  ['CommonJS', "import './old.cjs';", { 'old.cjs': '\nlet a = ;' }, 'old.cjs:2'],
  ['an imported name', "\nimport { a } from './b.mjs';", { 'b.mjs': '' }, 'my bøt.mjs:2'],
  ['JSON that it reads', "\nJSON.parse('{');", {}, 'my bøt.mjs:2'],
])('names the line of a syntax error in %s', async (_, source, others, place) => {
  const { code, stderr } = await gemfall(['arena', 'gwent', 'basic', bot(source, others)]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(`SyntaxError: .* at ${place}\n$`)]);
});

it('says where each failure was, and plays on after a crash', async () => {
  const failures = [
    ["readFileSync('/no/such/file')", /^threw Error: ENOENT.* at my bøt.mjs:6$/],
    ['gwentModel.total(null, 0)', /^threw TypeError.* at my bøt.mjs:7$/],
    ['fail()', /^threw Error: deep at my bøt.mjs:8$/],
    ['old()', /^threw Error: old at old.cjs:1$/],
    ["import('./late.mjs')", /^threw SyntaxError.* at late.mjs:2$/],
    ["{ throw new Error('a\\n    at /other.js:9:9') }", /:9:9 at my bøt.mjs:11$/],
    ['{ throw Object.create(null) }', /^threw \[Object: null prototype] {}, which is not an Error/],
    ['{ throw undefined }', /^threw undefined, which is not an Error/],
    ['new Promise(() => setTimeout(() => null.a))', /^crashed: TypeError.* at my bøt.mjs:14$/],
    ["new Promise(() => Promise.reject('stray'))", /^crashed: 'stray', which is not an Error/],
    ['() => 1', /which is no move: it must be plain data$/],
    ["{ throw new Error('😀'.repeat(500)) }", /^threw Error: 😀/],
  ];
  // The bot takes the next failure each time that it holds seat 0. A file outlasts its threads.
  const path = bot(
    `import { mkdirSync, readFileSync } from 'node:fs';
    import { gwentModel } from '${HELPERS}';
    import fail from 'library';
    import old from './old.cjs';
    const failures = [
      ${failures.map(([code]) => `() => ${code},`).join('\n')}
    ];
    const claim = (_, n) => { try { return !mkdirSync(new URL(n, import.meta.url)) } catch {} };
    export default (view, [move], { seat }) => (seat === 0 ? failures.find(claim)() : move);`,
    {
      'node_modules/library/index.js': "module.exports = () => { throw new Error('deep') }",
      'old.cjs': "module.exports = () => { throw new Error('old') }",
      'late.mjs': '\nlet a = ;',
    },
  );
  const { report, saved } = await savedRun('rpsls', path, 'random', '--matches', '24');
  const reasons = report.firstForfeits.map(({ reason }) => reason);
  for (const [, pattern] of failures)
    expect(reasons).toContainEqual(expect.stringMatching(pattern));
  const files = report.firstForfeits.map(({ match }) => saved(match));
  expect(files.map((file) => verify(file).status)).toEqual(failures.map(() => 'holds'));
  expect(files.map(({ arena }) => arena.forfeits[0].stack).join()).toContain('at readFileSync');
});

it('shows the cause of a forfeit in its replay, and all that the bot printed', async () => {
  const path = bot('export default () => { for (const n of [1, 2, 3]) console.log(n); null.a }');
  const { folder, stderr } = await savedRun('gwent', 'basic', path, '--matches', '1');
  expect(stderr).toBe('1\n2\n3\n');
  const { code, stdout } = await gemfall(['replay', `${folder}/1.json`]);
  expect([code, stdout.replace(/\s+/g, ' ')]).toEqual([
    0,
    expect.stringMatching(/basic against .*my bøt.mjs; second seat forfeits: it threw TypeError/),
  ]);
});

it.each([
  ['only the slow one', '(view, [move]) => move', { winner: 1, seats: [0] }],
  ['both if both are slow', '() => new Promise(() => {})', { winner: null, seats: [0, 1] }],
])('times out %s when two bots move at once', async (_, other, { winner, seats }) => {
  const bots = ['() => new Promise(() => {})', other].map((body) => bot(`export default ${body}`));
  const { report, saved } = await savedRun('rpsls', ...bots, '--matches=1', '--move-seconds=1');
  expect(report.forfeits).toEqual([1, seats.length - 1]);
  expect(saved(1).events.slice(-2)).toMatchObject([{ data: { seats } }, { data: { winner } }]);
  expect(verify(saved(1)).status).toBe('holds');
});

it('prints the seed on Ctrl-C while a bot hangs in the first match', async () => {
  const path = bot("export default () => { console.log('stuck'); for (;;); }");
  const run = launch(process.execPath, [GEMFALL, 'arena', 'gwent', path, 'basic']);
  await until(() => run.stderr.includes('stuck'));
  expect(await run.kill('SIGINT')).toMatchObject({
    code: 130,
    stdout: expect.stringMatching(/^gwent, 0 played before Ctrl-C, seed [\da-f]{8}\n$/),
  });
});
