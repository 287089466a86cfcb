// The console and the bot deal, keep and check by themselves.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  emptyDatabase,
  GEMFALL,
  gemfall,
  launch,
  run,
  scratchFolder,
  serve,
  signUp,
  until,
} from './support/index.js';
import { startLyingProxy } from './support/lying-proxy.js';
import { itInTerminal, terminal } from './support/terminal.js';

const ALL_CHECKED =
  "This match holds. Checked here: the rules, the server's signature, your entropy and your receipt.";
const ALARM = 'THIS MATCH DOES NOT HOLD';

let server, proxy, folder, env;
beforeAll(async () => {
  server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES: 'examples/four-in-a-row.ts' });
  proxy = await startLyingProxy(server, { pages: true });
});
beforeEach(() => {
  proxy.reset();
  folder = scratchFolder();
  env = { GEMFALL_SERVER: proxy.url, GEMFALL_DATA_DIR: folder };
});
afterAll(() => proxy.stop());

const flat = (text) => text.replace(/\s+/g, ' ');
const play = (args, input) => gemfall(['play', ...args], { env, input });
const open = (...args) => terminal(['play', ...args], env, { rows: 24 });
const swapEntropy = (route) =>
  proxy.on(route, (request, onward) =>
    onward({ ...request, body: { ...request.body, entropy: 'loaded' } }),
  );

itInTerminal('proves a match after quitting and resuming, with the verdict in sight', async () => {
  const first = open();
  await first.shows(/help\)>$/);
  first.type('quit');
  const [, id] = await first.shows(/--resume (\S+)[^]*exit 0/);

  const second = open('--resume', id);
  await second.shows(/help\)>$/);
  second.type('resign');
  await second.shows(/exit 0/);
  expect(flat(second.screen())).toContain(ALL_CHECKED);
  expect(second.screen()).toMatch(/total[^]*total[^]*by resignation/);
  expect(flat(second.text())).toMatch(
    /Proved on this machine.*Computer \(basic\) won by resignation.*could not choose the deal.*Not proved.*hidden things/,
  );
});

itInTerminal('raises an alarm, and saves evidence that convinces gemfall verify', async () => {
  swapEntropy('POST /v1/matches');
  const tty = open('rpsls');
  await tty.shows(/>$/);
  tty.type('resign');
  const [, evidence] = await tty.shows(/kept in:\n {2}(.+)\nexit 1/);
  expect(flat(tty.screen())).toMatch(new RegExp(`${ALARM}.*The entropy was swapped`));

  const command = readFileSync(join(evidence, 'command.txt'), 'utf8');
  const script = `gemfall() { '${process.execPath}' '${GEMFALL}' "$@"; }; ${command}`;
  const { code, stdout } = await run('sh', ['-c', script]);
  expect([code, stdout]).toEqual([1, expect.stringContaining('The entropy was swapped.')]);
});

it('catches shuffling that was turned off, and saves the terms with the evidence', async () => {
  proxy.on('POST /v1/matches', (request, onward) =>
    onward({ ...request, body: { ...request.body, options: { shuffle: false } } }),
  );
  const { code, stdout } = await play([], 'resign\n');
  expect([code, flat(stdout)]).toEqual([1, expect.stringContaining('The terms were changed.')]);
  const command = readFileSync(join(/kept in:\n {2}(.+)/.exec(stdout)[1], 'command.txt'), 'utf8');
  const again = await gemfall(command.slice(command.indexOf('verify')).trim().split(' '));
  expect([again.code, again.stdout]).toEqual([1, expect.stringContaining('"shuffle" should be')]);
});

it('proves both seats from one data folder', async () => {
  const host = launch(process.execPath, [GEMFALL, 'play', 'rpsls', '--open'], { env });
  const [, id] = await host.prints(/--join (\S+)/);
  host.stdin.end('rock\n'.repeat(9));
  const guest = await play(['--join', id, '--name', 'Guest'], 'paper\n'.repeat(9));
  for (const { code, stdout } of [guest, await host.exited])
    expect([code, flat(stdout)]).toEqual([0, expect.stringContaining(ALL_CHECKED)]);
  expect(readdirSync(join(folder, 'kept'))).toHaveLength(2);
});

it('says so if the log is withheld, and checks again on resuming', async () => {
  const body = { status: 404, code: 'not-found', detail: 'Gone.' };
  proxy.on('GET /v1/matches/:id/export', () => ({ status: 404, body }));
  const { code, stdout } = await play(['rpsls'], 'resign\n');
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('Nothing was checked. The server did not send'),
  ]);
  proxy.reset();
  const again = await play(['--resume', /match (\S+)/.exec(stdout)[1]]);
  expect(flat(again.stdout)).toContain(ALL_CHECKED);
});

it('does not vouch for a result that is not in the log', async () => {
  proxy.rewrite('POST /v1/matches/:id/resign', (match) => ({
    ...match,
    result: { winner: 0, reason: 'played' },
  }));
  const { code, stdout } = await play(['rpsls'], 'resign\n');
  expect([code, flat(stdout)]).toEqual([
    1,
    expect.stringContaining('not the one that you were told'),
  ]);
});

it('plays and checks from memory if nothing can be kept', async () => {
  writeFileSync(join(folder, 'kept'), 'not a folder');
  expect(flat((await play(['rpsls'], 'resign\n')).stdout)).toContain(ALL_CHECKED);
});

it("checks the rules of a game of one's own only if it has them", async () => {
  const without = await play(['four-in-a-row'], 'resign\n');
  expect([without.code, flat(without.stdout)]).toEqual([0, expect.stringContaining('--game')]);
  expect(without.stdout).not.toContain('holds');
  const { stdout } = await play(['examples/four-in-a-row.ts'], 'resign\n');
  expect(flat(stdout)).toContain(ALL_CHECKED);
});

it.each([
  ['an honest', () => null, 0, ALL_CHECKED],
  ['a cheating', () => swapEntropy('POST /v1/matches/:id/join'), 1, 'The entropy was swapped.'],
])('has a bot that is restarted judge %s server', async (_, lie, exitCode, sentence) => {
  lie();
  const [host, robot] = [await signUp(server), await signUp(server)];
  const match = await host.create({ game: 'rpsls', opponent: { type: 'player', id: robot.id } });
  const start = () =>
    launch(process.execPath, [GEMFALL, 'bot', 'random', '--matches', '1'], {
      env: { ...env, GEMFALL_TOKEN: robot.token },
    });
  const first = start();
  await until(async () => `${(await host.read(match)).toMove}` === '0');
  await first.kill();

  const second = start();
  await host.playOut(match);
  const { code, stdout, stderr } = await second.exited;
  expect([code, stdout]).toEqual([exitCode, expect.stringContaining(sentence)]);
  expect(stderr.includes(ALARM)).toBe(exitCode === 1);
});
