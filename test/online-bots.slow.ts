import { resolve } from 'node:path';
import { BUILT_IN } from '#games';
import { ANSWER, isRunning, notesIn, python } from './support/bots.js';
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
const PARTY = 'test/support/games/party.mjs';

let server, settings, host;
beforeAll(async () => {
  settings = { ...(await emptyDatabase()), GEMFALL_GAMES: PARTY };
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

describe('--at-once', () => {
  const statusOf = async (match, query) => (await host.read(match, query)).status;

  it('counts the matches that it takes up', async () => {
    const player = await signUp(server);
    const [running, offered] = [await invite(player), await invite(player)];
    await player.act(running, 'join');
    const bot = await online(player, 'basic', '--at-once=1', '--matches=2');
    await bot.prints(new RegExp(`invitation to match ${offered.id} waits`));
    expect(await statusOf(offered)).toBe('waiting');
    expect([await reasonOf(running), await reasonOf(offered)]).toEqual(['played', 'played']);
    expect((await bot.exited).code).toBe(0);
  });

  it("gives a match of the player's own a place only once it starts", async () => {
    const player = await signUp(server);
    const own = await player.create({ game: 'rpsls', opponent: { type: 'player', id: host.id } });
    const bot = await online(player, 'basic', '--at-once=1', '--matches=3');
    const first = await invite(player);
    await until(async () => (await statusOf(first)) === 'playing');
    expect(bot.stdout).not.toContain('waits');
    await host.act(own, 'join');
    await host.playOut(first);
    await bot.prints(new RegExp(`Match ${first.id}`));
    const second = await invite(player);
    await bot.prints(new RegExp(`invitation to match ${second.id} waits`));
    expect([await reasonOf(own), await reasonOf(second)]).toEqual(['played', 'played']);
    expect((await bot.exited).code).toBe(0);
  });

  it('is the only cap in the help', async () => {
    const { stdout } = await gemfall(['bot', '--help']);
    expect(stdout.match(/--at-once|--invitations/g)).toEqual(['--at-once']);
  });

  it('seeks until it is full, and has a seek give way to an invitation', async () => {
    const player = await signUp(server);
    const bot = await online(player, 'basic', '--at-once=2', '--seek=rpsls', '--turn-seconds=88');
    const seekAs = (other) => other.ok('POST', '/v1/seeks', { game: 'rpsls', turnSeconds: 88 });
    const paired = async (other, made) => {
      let seek = await made;
      while (!seek.matchId) seek = await other.ok('GET', `/v1/seeks/${seek.id}?wait=2`);
      return { id: seek.matchId };
    };
    const [ann, bob] = [await signUp(server), await signUp(server)];
    const first = await paired(ann, seekAs(ann));
    const invited = await invite(player);
    await until(async () => (await statusOf(invited)) === 'playing');

    const late = await seekAs(bob);
    expect((await bob.ok('GET', `/v1/seeks/${late.id}?wait=2`)).status).toBe('waiting');
    await host.playOut(invited);
    const second = await paired(bob, late);
    const third = await invite(player);
    expect(await statusOf(third, '?wait=1')).toBe('waiting');
    await Promise.all([ann.playOut(first), bob.playOut(second)]);
    expect(await reasonOf(third)).toBe('played');
    expect(await bot.kill('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  });
});

it('briefs one process, match after match, from the middle and without the rules', async () => {
  const player = await signUp(server);
  const party = await invite(player, { game: 'party', options: { rounds: 3 } });
  await player.act(party, 'join');
  await host.move(party, { type: 'pick', number: 4 });
  await player.move(party, { type: 'pick', number: 3 });
  const duel = await invite(player, { options: { rounds: 2 } });
  const clumsy = python(
    "note({**turn, 'pid': os.getpid(), 'refusal': ask(move={'type': 'win'})})",
    ANSWER,
  );
  const bot = await online(player, clumsy, '--keep-running', '--retries=1', '--matches=2');
  expect([await reasonOf(party), await reasonOf(duel)]).toEqual(['played', 'played']);

  const turns = notesIn((await bot.exited).stderr);
  const [mine, theirs] = [(number) => ({ type: 'pick', number }), { type: 'pick' }];
  expect(turns[1]).toMatchObject({
    rules: 'Pick numbers.\n\nThe highest sum wins.',
    canAsk: false,
    refusal: { type: 'refused', detail: expect.stringMatching(/^You made an illegal move/) },
  });
  expect(turns[1].history).toEqual(
    [theirs, mine(3), theirs, mine(1), theirs].map((move, n) => ({ seat: n % 2, move })),
  );
  const rpsls = BUILT_IN.find(({ id }) => id === 'rpsls');
  const { view, history, rules, drawing, pid } = turns.at(-1);
  expect([rules, drawing]).toEqual([rpsls.catalogue.rules, rpsls.draw(view)]);
  expect(history.filter(({ move }) => move !== null)).toEqual([
    { seat: 1, move: { type: 'throw', shape: turns[2].legalMoves[0].shape } },
  ]);
  expect(history).toContainEqual({ seat: 0, move: null });
  expect([pid, isRunning(pid)]).toEqual([turns[0].pid, false]);
});

it('gives a program time to start for its first answer alone', async () => {
  const player = await signUp(server);
  const sleeper = python('time.sleep(1.5)', ANSWER);
  const bot = await online(player, sleeper, '--move-seconds=1', '--matches=1');
  const match = await host.playOut(await invite(player, { options: { rounds: 3 } }));
  expect(match).toMatchObject({ result: { reason: 'resigned' }, state: { round: 2 } });
  expect((await bot.exited).stderr).toMatch(/took more than 1 s/);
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
    ranks: [1, 2],
    reason: 'resigned',
  });
  expect((await bot.exited).stderr).toMatch(reason);
});

describe('with more than two seats', () => {
  const guest = ({ id }) => ({ type: 'player', id });
  const party = (opponents, request) =>
    host.create({ game: 'party', opponents, options: { rounds: 2 }, ...request });

  it('accepts before the table is full, asks about any seat, and is told the ranks', async () => {
    const [player, late] = [await signUp(server), await signUp(server)];
    const path = scratchFile(
      'bot.py',
      `import json, sys
def say(**line):
    print(json.dumps(line), flush=True)
    return json.loads(input())
turn = json.loads(input())
state = say(ask='imagine')['state']
after = say(ask='play', state=state, seat=2, move={'type': 'pick', 'number': 4})
end = say(move={'type': 'pick', 'number': 3})
print(turn['seat'], turn['teams'], after['result']['ranks'], end['result']['ranks'], file=sys.stderr)
`,
    );
    // The game has no `imagine` of its own, so the bot's copy makes up the picks.
    const open = scratchFile(
      'open.mjs',
      `import party from ${JSON.stringify(resolve(PARTY))};
export default { ...party, imagine: () => ({ rounds: 1, picks: [[1], [2], []] }) };`,
    );
    const bot = await online(player, `exec:python3 ${path}`, '--matches=1', '--game', open);
    const match = await party([guest(late), guest(player)], { options: { rounds: 1 } });
    await until(async () => (await host.read(match)).awaited.length === 1);
    await late.act(match, 'join');
    await host.move(match, { type: 'pick', number: 4 });
    await late.move(match, { type: 'pick', number: 2 });
    const { stdout, stderr } = await bot.exited;
    expect(stderr).toContain('2 [0, 1, 2] [3, 2, 1] [1, 3, 2]');
    expect(stdout).toContain('lost (played), rank 2, score 3.');
  });

  it('lets go of a seat that it has left, and reports the end', async () => {
    const player = await signUp(server);
    const path = scratchFile('bot.mjs', "export default () => { console.log('asked'); throw 1; };");
    const bot = await online(player, path, '--matches=1');
    const match = await party([guest(player), { type: 'computer', level: 'random' }], { seat: 2 });
    await until(() => bot.stderr.includes('the bot has left, and the others play on'));
    expect((await host.playOut(match)).left).toEqual([0]);
    const { stdout, stderr } = await bot.exited;
    expect(stderr.match(/asked/g)).toHaveLength(1);
    expect(stdout).toContain('lost (played), rank ');
  });

  it('seeks with seats and a bank, and is given no more time than its own bank holds', async () => {
    const path = scratchFile(
      'bot.py',
      `import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    if turn['type'] == 'turn':
        print('seconds', turn['seconds'], file=sys.stderr)
        print(json.dumps({'move': turn['legalMoves'][0]}), flush=True)
`,
    );
    const flags = ['--seek=party', '--seats=3', '--bank-seconds=200', '--increment-seconds=0'];
    const player = await signUp(server);
    const bot = await online(
      player,
      `exec:python3 ${path}`,
      ...flags,
      '--matches=1',
      '--move-seconds=999',
    );
    const terms = { game: 'party', seats: 3, clock: { bankSeconds: 200 } };
    const playOne = async (other) => {
      let seek = await other.ok('POST', '/v1/seeks', terms);
      while (!seek.matchId) seek = await other.ok('GET', `/v1/seeks/${seek.id}?wait=2`);
      return other.playOut({ id: seek.matchId });
    };
    const [match] = await Promise.all([await signUp(server), await signUp(server)].map(playOne));
    expect(match.result).toMatchObject({ ranks: [1, 1, 1], reason: 'played' });
    const { stdout, stderr } = await bot.exited;
    expect(stderr.match(/seconds (1\d\d|200)$/gm)).toHaveLength(2);
    expect(stdout).toContain('drawn (played), rank 1');
  });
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
  [['basic', '--seek=gwent', '--seats=3'], '--seats '],
  [['basic', '--seek=gwent', '--increment-seconds=3'], 'give --bank-seconds too'],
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
