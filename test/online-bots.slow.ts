import {
  emptyDatabase,
  GEMFALL,
  gemfall,
  launch,
  scratchFile,
  serve,
  signUp,
  until,
} from './support/index.js';
import { swallowingProxy } from './support/swallowing-proxy.js';

const SIMPLE = 'exec:python3 examples/simple-bot.py';

let server, settings, host;
beforeAll(async () => {
  settings = await emptyDatabase();
  server = await serve(settings);
  host = await signUp(server, 'Host');
});

async function online(player, ...args) {
  const env = { GEMFALL_TOKEN: player.token };
  const bot = launch(process.execPath, [GEMFALL, 'bot', ...args, '--server', server.url], { env });
  await bot.prints(/Playing as/);
  return bot;
}

const invite = ({ id }, request) =>
  host.create({ game: 'rpsls', opponent: { type: 'player', id }, ...request });
const reasonOf = async (match) => (await host.playOut(match)).result.reason;

it('accepts invitations old and new, in every game, and plays them at once', async () => {
  const player = await signUp(server);
  const early = await invite(player, { game: 'gwent-full' });
  const bot = await online(player, 'exec:python3 examples/search-bot.py 1', '--matches=3');
  const matches = [early, await invite(player, { game: 'gwent' }), await invite(player)];
  for (const match of matches)
    await until(async () => (await host.read(match)).status === 'playing');
  expect(await Promise.all(matches.map(reasonOf))).toEqual(['played', 'played', 'played']);
  expect(await bot.exited).toMatchObject({ code: 0, stderr: '' });
  expect(bot.stdout.match(/(won|lost|drawn) \(played\)/g)).toHaveLength(3);
});

it('holds invitations past its limit, and leaves other games alone', async () => {
  const player = await signUp(server);
  const bot = await online(player, 'basic', '--only=rpsls', '--invitations=1');
  const [other, first] = [await invite(player, { game: 'gwent' }), await invite(player)];
  await host.read(first, '?wait=30');
  const second = await invite(player);
  expect((await host.read(second, '?wait=1')).status).toBe('waiting');
  expect([await reasonOf(first), await reasonOf(second)]).toEqual(['played', 'played']);
  expect((await host.read(other)).status).toBe('waiting');
  expect((await bot.kill('SIGINT')).code).toBe(0);
});

it('seeks one rated match after another, with a module or a program', async () => {
  const first = scratchFile(
    'first.mjs',
    'export default (view, [move]) => (process.env.GEMFALL_TOKEN ? null : move);',
  );
  const bots = await Promise.all(
    [first, SIMPLE].map(async (name) =>
      online(await signUp(server), name, '--seek=rpsls', '--matches=2'),
    ),
  );
  for (const bot of bots) {
    expect((await bot.exited).code).toBe(0);
    expect(bot.stdout.match(/\(played\)/g)).toHaveLength(2);
  }
});

it('stops seeking when it is told to, although the server cannot be reached', async () => {
  const proxy = await swallowingProxy(server);
  const env = { GEMFALL_TOKEN: (await signUp(server)).token };
  const args = ['bot', 'basic', '--seek=rpsls', '--turn-seconds=77', '--server', proxy.url];
  const bot = launch(process.execPath, [GEMFALL, ...args], { env });
  await until(() => proxy.open(/seeks.*wait=/));
  proxy.close();
  expect((await bot.kill('SIGINT')).code).toBe(0);
});

it.each([
  ['exits', 'sys.exit("no idea")', /It exited with code 1, after writing: no idea/],
  ['cheats', 'print(\'{"move": {"type": "win"}}\', flush=True)', /It made an illegal move/],
])('resigns for a bot that %s, and says why', async (_, line, reason) => {
  const player = await signUp(server);
  const path = scratchFile('bot.py', `import sys\ninput()\n${line}\n`);
  const bot = await online(player, `exec:python3 ${path}`, '--matches=1');
  expect((await host.playOut(await invite(player))).result).toEqual({
    winner: 0,
    reason: 'resigned',
  });
  expect((await bot.exited).stderr).toMatch(reason);
});

it('stops at once in the middle of a move, and does not resign', async () => {
  const player = await signUp(server);
  const path = scratchFile('stuck.mjs', "export default () => { console.log('stuck'); for (;;); }");
  const bot = await online(player, path, '--move-seconds=600');
  const match = await invite(player);
  await until(() => bot.stderr.includes('stuck'));
  expect((await bot.kill('SIGTERM')).code).toBe(0);
  expect((await host.read(match)).status).toBe('playing');
});

it.each([
  [['nobody'], 'nobody is neither a file'],
  [['exec:./nothing'], 'was not found'],
  [['basic', '--seek=chess'], 'The server has no game "chess"'],
  [['basic', '--tournament=cup'], 'There is no tournament "cup"'],
  [['basic', '--seek=gwent', '--only=rpsls'], 'basic does not play gwent'],
  [['basic', '--seek=gwent', '--turn-seconds=1'], '--turn-seconds must'],
])('refuses %j', async (args, message) => {
  const env = { GEMFALL_TOKEN: host.token };
  const { code, stderr } = await gemfall(['bot', ...args, '--server', server.url], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it('rides out a restart of the server, and one of its own', async () => {
  const player = await signUp(server);
  const bot = await online(player, SIMPLE);
  const match = await invite(player, { options: { rounds: 9 } });
  const playRound = async () => {
    const [move] = (await host.read(match, '?wait=30')).legalMoves;
    return (await host.move(match, move, '?wait=30')).state.round;
  };
  expect(await playRound()).toBe(2);
  await server.kill();
  server = await serve({ ...settings, PORT: new URL(server.url).port });
  expect([await playRound(), await playRound()]).toEqual([3, 4]);
  await bot.kill();
  await online(player, SIMPLE);
  expect(await reasonOf(match)).toBe('played');
});
