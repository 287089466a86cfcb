// The arena with one seat, with many, and with teams.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gemfall, scratchFile, scratchFolder } from './support/index.js';

const PARTY = 'test/support/games/party.mjs';
const PAIRS = 'test/support/games/party-pairs.mjs';
const bot = (body) => scratchFile('bot.mjs', `export default ${body}`);
const picks = (number) => bot(`() => ({ type: 'pick', number: ${number} })`);
const broken = () => bot('() => { throw new Error("Oops") }');

async function arena(...args) {
  const folder = scratchFolder();
  const { stdout, stderr } = await gemfall(['arena', ...args, '--save', folder, '--json']);
  expect(stderr).toBe('');
  const path = (match) => `${folder}/${match}.json`;
  const saved = (match) => JSON.parse(readFileSync(path(match), 'utf8'));
  return { report: JSON.parse(stdout), folder, path, saved };
}

const ending = (file) => file.events.at(-1).data;

it('plays a bot in each seat of a deal of Hearts, against three of the last contestant', async () => {
  const first = bot('(view, [move]) => move');
  const { report, saved, folder } = await arena(
    'examples/hearts.js',
    first,
    'random',
    '--matches=4',
  );
  const files = [1, 2, 3, 4].map(saved);
  const types = files.map(({ events }) => events[0].data.seats.map(({ type }) => type[0]).join(''));
  expect(types).toEqual(['pccc', 'cpcc', 'ccpc', 'cccp']);
  expect(new Set(files.map(({ seed }) => seed)).size).toBe(1);
  expect((await gemfall(['verify', folder, '--game=examples/hearts.js'])).code).toBe(0);

  const ranks = files.map((file, seat) => ending(file).ranks[seat]);
  const scores = files.map((file, seat) => ending(file).scores[seat]);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(report).toMatchObject({ seats: 4, matches: 4, deals: 1, forfeits: [0, 0] });
  expect(report.byRank[0]).toMatchObject({
    ranks: [1, 2, 3, 4].map((rank) => ranks.filter((own) => own === rank).length),
    meanRank: mean(ranks),
    meanScore: mean(scores),
    bySeat: ranks.map((meanRank, seat) => ({ seat, matches: 1, meanRank })),
  });
  expect(report.byRank[1].ranks.reduce((sum, count) => sum + count)).toBe(12);
});

it('reports as text by rank, score and seat, in whole deals by default', async () => {
  const { stdout } = await gemfall(['arena', PARTY, picks(1), picks(4), picks(2), '--seats=3']);
  expect(stdout).toMatch(/^party, 102 played/);
  // Wilson's interval for a sweep of 34 deals starts at 0.8985.
  expect(stdout).toMatch(/1st +2nd +3rd +Contestant\n +1.00 +1.00 to 1.20 +102 +0 +0 +#2 /);
  expect(stdout).toMatch(/Mean score +95% interval\n +8.00 +8.00 to 8.00 +#2 /);
  expect(stdout).toMatch(/#2 +#3 +#1\n2.00 .* 1.00 +2.00 +3.00 +first seat\n/);
});

it('plays every line-up when there are more contestants than seats', async () => {
  const flags = ['--seats=3', '--matches=1'];
  const { report, folder } = await arena(PARTY, ...[4, 3, 2].map(picks), broken(), ...flags);
  expect(readdirSync(folder)).toEqual(['1-2-3', '1-2-4', '1-3-4', '2-3-4']);
  expect(report.byRank.map(({ matches }) => matches)).toEqual([9, 9, 9, 9]);
  expect(report.byRank[3].ranks).toEqual([0, 0, 9]);
  expect(report.roundedUp).toEqual({ from: 1, to: 3 });
  expect(report.firstForfeits[0]).toMatchObject({ lineup: '1-2-4', match: 1, contestant: 3 });
});

it('gives each contestant of a solo game the same deals', async () => {
  const game = 'examples/shut-the-box.js';
  const [both, alone] = await Promise.all([
    arena(game, broken(), 'random', '--matches=4', '--seed=s'),
    arena(game, 'random', '--matches=2', '--seed=s'),
  ]);
  expect([1, 2, 3, 4].map((n) => both.saved(n).seed)).toEqual(['s/1', 's/1', 's/2', 's/2']);
  expect(both.report).toMatchObject({ seats: 1, forfeits: [2, 0] });
  expect(both.report.byRank[0]).toMatchObject({ ranks: [0, 2], meanScore: null });
  expect(both.report.byRank[1]).toEqual({ ...alone.report.byRank[0], contestant: 1 });
});

it('rounds --matches up to whole deals, and tells of a solo game as won and lost', async () => {
  const args = ['examples/shut-the-box.js', broken(), 'random', '--matches=7'];
  const { stdout } = await gemfall(['arena', ...args]);
  expect(stdout).toMatch(/, 8 played.*\n--matches 7 was rounded up to 8, to make whole deals/);
  expect(stdout).toMatch(/Won +Lost +Contestant\n(.*\n)?.* 0 +4 +#1 /);
  expect(stdout).toMatch(/forfeited 4\n( {2}match .*\n){3} {2}and 1 more\n/);
});

it('makes a duel of two teams, in which one seat forfeits for its whole team', async () => {
  const half = bot('(view, [move], { seat }) => (seat < 2 ? move : null)');
  const { report, saved } = await arena('examples/dominoes.js', half, 'random', '--matches=2');
  expect(report).toMatchObject({ seats: 4, deals: 1, wins: [0, 2], forfeits: [2, 0] });
  expect(report.byRank.map(({ ranks }) => ranks.join())).toEqual(['0,2', '2,0']);
  expect(report.bySeat.map(({ wins }) => wins)).toEqual([1, 1, 1, 1]);
  expect(ending(saved(1))).toMatchObject({ reason: 'resigned', ranks: [2, 1, 3, 1] });
});

it('plays on after forfeits, ranks them last, and saves a match that verifies', async () => {
  const slow = bot('(view, [move]) => (view.own.length === 0 ? move : new Promise(() => {}))');
  const flags = ['--seats=4', '--matches=1', '--move-seconds=1', '--option=atOnce=true'];
  const { report, saved, path } = await arena(PARTY, picks(1), slow, broken(), picks(2), ...flags);
  expect(report.forfeits).toEqual([0, 4, 4, 0]);
  expect(ending(saved(1))).toMatchObject({ reason: 'played', ranks: [2, 3, 4, 1] });
  expect(saved(1).arena.forfeits.map(({ kind }) => kind)).toEqual(['threw', 'slow']);
  expect((await gemfall(['verify', path(1), '--game', PARTY])).code).toBe(0);
  const { stdout } = await gemfall(['replay', path(1), '--game', PARTY]);
  expect(stdout.match(/forfeited:/g)).toHaveLength(2);
  expect(stdout).toContain('only agrees with itself: it has no signature.');
  const signed = scratchFile('signed.json', JSON.stringify({ ...saved(1), receipt: 'a.b.c' }));
  expect((await gemfall(['replay', signed, '--game', PARTY])).stdout).toContain(
    'until gemfall verify',
  );
});

it('ranks a bot last whose fault shows after the end, and keeps the ranks of the rest', async () => {
  const litterer = `exec:sh -c 'sleep 60 & read turn; echo "$0"' '{"move":{"type":"pick","number":4}}'`;
  const flags = ['--seats=3', '--matches=1', '--option=rounds=1'];
  const { saved, path } = await arena(PARTY, litterer, picks(1), picks(2), ...flags);
  expect(ending(saved(1))).toMatchObject({ reason: 'played', ranks: [3, 2, 1] });
  expect((await gemfall(['verify', path(1), '--game', PARTY])).code).toBe(0);
});

it('resigns for a slow bot whose turn another seat has ended', async () => {
  const race = scratchFile(
    'race.mjs',
    `import party from ${JSON.stringify(resolve(PARTY))};
export default { ...party, result: ({ picks }) => (picks[1].length > 0 ? { winner: 0 } : null) };`,
  );
  const flags = ['--matches=1', '--move-seconds=1', '--option=atOnce=true'];
  const { report } = await arena(race, bot('() => new Promise(() => {})'), 'random', ...flags);
  expect(report).toMatchObject({ wins: [0, 1], forfeits: [1, 0] });
});

it('stops early by rank', async () => {
  const { report } = await arena(PARTY, picks(1), picks(2), '--seats=3', '--until-decided');
  expect(report.sequential).toEqual({ stronger: 1 });
  expect(report.matches).toBe(3 * report.deals);
});

it('takes the fewest seats that make a contest', async () => {
  const { report } = await arena(PAIRS, 'random', 'random', '--matches=1');
  expect(report.seats).toBe(3);
});

it.each([
  [['examples/hearts.js', 'random', 'random', '--seats=3'], 'hearts has 4 seats'],
  [[PAIRS, 'random', 'basic', '--seats=2', '--until-decided'], 'cannot compare partners'],
  [['gwent', 'basic'], 'needs an opponent'],
])('refuses %j', async (args, message) => {
  const { code, stderr } = await gemfall(['arena', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
