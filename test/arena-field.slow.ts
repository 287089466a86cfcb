import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { verify } from '#games';
import { GEMFALL, gemfall, launch, scratchFile, scratchFolder, until } from './support/index.js';

const bot = (body) => scratchFile('bot.mjs', `export default ${body}`);
const broken = () => bot('() => { throw new Error("Oops\\x1b[2J") }');
const arena = async (...args) => JSON.parse((await gemfall(['arena', ...args, '--json'])).stdout);

it('plays every pair, and each as two contestants alone would on its seed', async () => {
  const [folder, loser] = [scratchFolder(), broken()];
  const report = await arena(
    'gwent',
    loser,
    'random',
    'random',
    '--matches=6',
    '--seed=s',
    '--save',
    folder,
  );
  const { standings, pairs } = report;
  expect(pairs.map(({ contestants }) => contestants.join())).toEqual(['0,1', '0,2', '1,2']);
  expect(new Set(pairs.map(({ seed }) => seed)).size).toBe(3);
  expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([12, 12, 12]);
  expect(standings[2]).toMatchObject({ name: loser, contestant: 0, losses: 12, forfeits: 12 });
  expect(standings[2].interval95[1]).toBeLessThan(0);

  const pair = { ...pairs[2] };
  delete pair.contestants;
  const alone = await arena('gwent', ...pair.names, '--matches=6', '--seed', pair.seed);
  expect(alone).toMatchObject({ ...pair, msPerMove: expect.anything() });
  expect(readdirSync(folder)).toEqual(['1-2', '1-3', '2-3']);
  expect(verify(JSON.parse(readFileSync(`${folder}/2-3/6.json`, 'utf8'))).status).toBe('holds');
});

it('prints standings, a cross table and the causes of forfeits, as text', async () => {
  const args = ['arena', 'gwent', broken(), 'basic', 'basic', '--matches=2', '--seed=s'];
  const { stdout } = await gemfall(args);
  expect(stdout).toMatch(/ 3 +0 +1 {2}#2 basic\n.* 3 +0 +1 {2}#3 basic\n.* 0 +0 +4 {2}#1 /);
  expect(stdout).toMatch(/#2 +#3 +#1\n +- +50.0% +100.0% {2}#2 basic\n.*\n +0.0% +0.0% +- {2}#1 /);
  expect(stdout).toMatch(/forfeited 4\n {2}match 1 against #2: threw Error: Oops/);
  expect(stdout).not.toContain('\x1b');
});

it('gives each of a field its own deck', async () => {
  const decks = ['highmark', 'saltborn', 'thornwood'];
  const flags = ['--matches=1', ...decks.map((deck) => `--deck=${deck}`)];
  const { pairs } = await arena('gwent-full', 'random', 'random', 'random', ...flags);
  expect(pairs[2].byDeck.map(({ deck }) => deck)).toEqual(['saltborn', 'thornwood']);
});

it('plays nothing if the last contestant cannot be loaded', async () => {
  const folder = scratchFolder();
  const args = ['arena', 'gwent', 'basic', 'random', bot('7'), '--save', folder];
  expect(await gemfall(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('no bot') });
  expect(readdirSync(folder)).toEqual([]);
});

it('reports a field on Ctrl-C, with pairs that have not met', async () => {
  const folder = scratchFolder();
  const args = ['gwent', 'basic', 'random', 'random', '--matches=1000000', '--save', folder];
  const run = launch(process.execPath, [GEMFALL, 'arena', ...args, '--json']);
  await until(() => existsSync(`${folder}/1-2/3.json`));
  const { code, stdout } = await run.kill('SIGINT');
  const { pairs, standings } = JSON.parse(stdout);
  expect(code).toBe(130);
  expect(pairs.map(({ matches }) => matches)).toEqual([readdirSync(`${folder}/1-2`).length, 0, 0]);
  expect(standings.map(({ elo }) => typeof elo)).toEqual(['number', 'number', 'number']);
});

it('stops as soon as one is shown to be the stronger, or else at --matches', async () => {
  const folder = scratchFolder();
  const decided = await arena('gwent', broken(), 'basic', '--until-decided', '--save', folder);
  expect(decided).toMatchObject({ wins: [0, 18], sequential: { stronger: 1 }, interrupted: false });
  expect(readdirSync(folder)).toHaveLength(18);
  const { stdout } = await gemfall([
    'arena',
    'gwent',
    'basic',
    'basic',
    '--matches=21',
    '--until-decided',
  ]);
  expect(stdout).toMatch(/^gwent, 21 played[^]*\nUndecided/);
});

it('ends cleanly when it stops in the middle of quick matches', async () => {
  const run = await gemfall(['arena', 'gwent', 'basic', 'random', '--until-decided', '--seed=d']);
  expect(run).toMatchObject({ code: 0, stderr: '' });
  expect(run.stdout).toMatch(
    /basic is \+\d+ Elo against random .*\nDecided: basic is the stronger/,
  );
});

it.each([
  [['--until-decided'], '--until-decided compares two contestants, not 3.'],
  [['--deck=highmark', '--deck=saltborn'], 'or 3 times for one each'],
])('refuses %j for three', async (flags, message) => {
  const run = await gemfall(['arena', 'gwent-full', 'basic', 'basic', 'basic', ...flags]);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
