import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '#games';
import { ANSWER, arena, isRunning, python, source } from './support/bots.js';
import { GEMFALL, gemfall, launch, scratchFile, scratchFolder, until } from './support/index.js';

const SIMPLE = 'exec:python3 examples/simple-bot.py';

describe('the examples', () => {
  it('has a bot of 15 lines, whose runs repeat and whose notes are kept', async () => {
    expect(readFileSync('examples/simple-bot.py', 'utf8').trimEnd().split('\n')).toHaveLength(15);
    const { report, saved } = await arena('gwent', SIMPLE, SIMPLE, ['--matches=2']);
    expect(report).toMatchObject({ forfeits: [0, 0], identicalDeals: 1 });
    const note = expect.stringMatching(
      /^Result: {'winner': (0|1|None), 'reason': 'played', 'ranks': \[[12], [12]\]}\n$/,
    );
    expect(saved(1).arena.stderr).toEqual([note, note]);
    expect(verify(saved(1)).status).toBe('holds');
  });

  it.each(['gwent', 'gwent-full', 'rpsls', 'examples/liars-dice.js'])(
    'searches %s with ask',
    async (game) => {
      const bot = 'exec:python3 examples/search-bot.py 2';
      const { report } = await arena(game, bot, 'random', ['--matches=2']);
      expect(report).toMatchObject({ matches: 2, firstForfeits: [] });
    },
  );

  it('beats chance by searching', async () => {
    const bot = 'exec:python3 examples/search-bot.py 100';
    const { report } = await arena('examples/tic-tac-toe.js', bot, 'random', ['--matches=10']);
    expect(report.wins[0]).toBeGreaterThanOrEqual(8);
  });
});

it('gives ranks, scores and teams, in answers to asks and at the end', async () => {
  const game = scratchFile(
    'sums.mjs',
    `export default {
  id: 'sums', name: 'Sums', seats: { min: 2, max: 4 }, setUp: () => ({ over: false }), toMove: () => [0],
  legalMoves: () => [{ type: 'end' }], play: () => ({ over: true }),
  result: ({ over }) => (over ? { ranks: [2, 1], scores: [3, 7], text: 'Counted' } : null),
};`,
  );
  const bot = python(
    "after = ask(ask='play', state=ask(ask='imagine')['state'], seat=0, move={'type': 'end'})",
    ANSWER,
    "print(json.dumps([turn['teams'], after, json.loads(input())]), file=sys.stderr)",
  );
  const [teams, after, end] = JSON.parse(
    (await arena(game, bot, 'random')).saved(1).arena.stderr[0],
  );
  const result = { winner: 1, ranks: [2, 1], scores: [3, 7], text: 'Counted' };
  expect(teams).toEqual([0, 1]);
  expect(after).toMatchObject({ toMove: [], legalMoves: [[], []], result });
  expect(end).toEqual({ type: 'end', result: { ...result, reason: 'played' } });
});

it('takes any move that a game checks, asked for or made, and quotes a refusal', async () => {
  const bot = python(
    "ships = [{'row': 9 - row, 'column': 1, 'heading': 'across'} for row in range(5)]",
    "move = {'type': 'clue', 'text': 'mine'} if turn['view']['placed'][turn['seat']] else {'type': 'fleet', 'ships': ships}",
    "ask(ask='play', state=ask(ask='imagine')['state'], seat=turn['seat'], move=move)",
    "print(json.dumps({'move': move}), flush=True)",
  );
  const early = "{'type': 'clue', 'text': 'early'}";
  const asker = python(`ask(ask='play', state=turn['view'], seat=turn['seat'], move=${early})`);
  const mover = python(`print(json.dumps({'move': ${early}}), flush=True)`);
  const fleet = 'test/support/games/fleet.mjs';
  const { saved } = await arena(fleet, bot, 'random');
  expect(saved(1).events.at(-1).data).toMatchObject({ winner: 0, text: 'The clue was mine' });
  for (const other of [asker, mover]) {
    const { report } = await arena(fleet, other, 'random');
    expect(report.firstForfeits[0].reason).toMatch(/\. It is not the time for a clue\.$/);
  }
});

it('imagines from the view alone', async () => {
  const bot = python(
    "print(len({ask(ask='imagine')['state']['throws'][0] for _ in range(100)}), file=sys.stderr)",
    ANSWER,
  );
  // Seat 0 has thrown one shape by the time that seat 1 is asked, and all five are imagined.
  const { saved } = await arena('rpsls', 'random', bot, ['--matches=1', '--option=rounds=1']);
  expect(saved(1).arena.stderr).toEqual(['', '5\n']);
});

it('takes CRLF, blank lines and keys in any order, and hands over no secret', async () => {
  const bot = python(
    "move = dict(reversed(turn['legalMoves'][0].items()))",
    "ask(move=move, seat=turn['seat'], state=ask(ask='imagine')['state'], ask='play')",
    "print([name for name in os.environ if name.startswith(('GEMFALL', 'DATABASE', 'PGPASS'))], file=sys.stderr)",
    "print('\\r\\n' + json.dumps({'note': 1, 'move': move}), end='\\r\\n', flush=True)",
  );
  const env = {
    GEMFALL_TOKEN: 'a',
    GEMFALL_OPERATOR_TOKEN: 'b',
    GEMFALL_SIGNING_KEY: 'c',
    DATABASE_URL: 'd',
    PGPASSWORD: 'e',
    GEMFALL_OTHER: 'f',
  };
  const { report, saved } = await arena('rpsls', bot, 'random', ['--matches=1'], env);
  expect(report.firstForfeits).toEqual([]);
  expect(saved(1).arena.stderr[0]).toMatch(/^(\['GEMFALL_OTHER'\]\n)+$/);
});

it('runs a path with spaces and quotes, bare or quoted, and through no shell', async () => {
  const folder = join(scratchFolder(), `Zoë's "best" $bots`);
  mkdirSync(folder);
  const path = join(folder, 'my bot.py');
  writeFileSync(path, source(ANSWER));
  chmodSync(path, 0o755);
  const quoted = `exec:python3 "${path.replaceAll('"', '\\"')}"`;
  expect((await arena('rpsls', `exec:${path}`, quoted)).report.firstForfeits).toEqual([]);
});

it.each([
  ['exec:./no-such-bot', './no-such-bot was not found'],
  ['exec:README.md', 'A file in this folder is ./README.md'],
  ['examples/simple-bot.py', "Name a program as 'exec:COMMAND'"],
  ['exec:./README.md', './README.md is not executable'],
  ['exec:python3 "bot.py', 'a quote in it is not closed'],
  ['exec:', 'it names no program'],
])('stops the run if it cannot start %s', async (name, cause) => {
  const { code, stderr } = await gemfall(['arena', 'rpsls', name, 'random']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it.each([
  ['hangs', 'time.sleep(60)', 'slow', /^took more than 2 s/],
  ['does not flush', ANSWER.replace(', flush=True', ''), 'slow', /forgot to flush/],
  ['ends no line', ANSWER.replace('flush', "end='', flush"), 'slow', /with a newline/],
  ['floods stdout', "while True: print('x' * 9999, end='')", 'flooded', /stdout/],
  ['floods stderr', "while True: print('x' * 9999, file=sys.stderr)", 'flooded', /stderr/],
  ['prints junk', "print('thinking', flush=True)", 'illegal', /`thinking`, which is not JSON/],
  ['prints a bare move', 'print(\'{"type": 1}\', flush=True)', 'illegal', /neither {"move"/],
  ['asks badly', "ask(ask='play', seat=2)", 'illegal', /state is required; seat must/],
  [
    'asks for an illegal move',
    "ask(ask='play', state=ask(ask='imagine')['state'], seat=0, move={'type': 'fly'})",
    'illegal',
    /not legal for seat 0/,
  ],
  ['asks for a view of no state', "ask(ask='view', state=7, seat=0)", 'illegal', /view of a state/],
  ['makes up a state', "ask(ask='play', state=7, seat=0, move={})", 'illegal', /rules threw/],
  ['exits', "raise KeyError('oops')", 'crashed', /code 1, after writing: KeyError: 'oops'$/],
])('forfeits a bot that %s, with the evidence', async (_, line, kind, reason) => {
  const bot = python("print('hello', file=sys.stderr)", line);
  const flags = ['--matches=1', '--start-seconds=0', `--move-seconds=${kind === 'slow' ? 2 : 30}`];
  const { report, saved } = await arena('rpsls', bot, 'random', flags, { PYTHONUNBUFFERED: '' });
  expect(report).toMatchObject({ wins: [0, 1], forfeits: [1, 0] });
  const { forfeits, stderr } = saved(1).arena;
  expect(forfeits).toMatchObject([{ seat: 0, kind, reason: expect.stringMatching(reason) }]);
  expect(stderr[0]).toMatch(/^hello|^x/);
  expect(verify(saved(1)).status).toBe('holds');
});

it('takes a won match from a bot that leaves a child behind, and ends the child', async () => {
  const paper = python(
    "print(subprocess.Popen(['sleep', '60']).pid, file=sys.stderr)",
    "print(json.dumps({'move': {'type': 'throw', 'shape': 'paper'}}), flush=True)",
  );
  const rock = python(
    "print(json.dumps({'move': {'type': 'throw', 'shape': 'rock'}}), flush=True)",
  );
  const { report, saved } = await arena('rpsls', paper, rock, ['--matches=1', '--option=rounds=1']);
  expect(report.wins).toEqual([0, 1]);
  const { forfeits, stderr } = saved(1).arena;
  expect(forfeits).toMatchObject([{ kind: 'littered', reason: 'exited and left sleep running' }]);
  expect(verify(saved(1)).status).toBe('holds');
  await until(() => !isRunning(Number(stderr[0])), 10_000);
});

it.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('leaves nothing running after %s', async (signal) => {
  const file = join(scratchFolder(), 'pids');
  const bot = python(
    `open('${file}~', 'w').write(f"{os.getpid()} {subprocess.Popen(['sleep', '60']).pid}")`,
    `os.rename('${file}~', '${file}')`,
    'time.sleep(60)',
  );
  const run = launch(process.execPath, [GEMFALL, 'arena', 'rpsls', bot, 'random', '--matches=1']);
  await until(() => existsSync(file));
  const pids = readFileSync(file, 'utf8').split(' ');
  expect(pids.map(isRunning)).toEqual([true, true]);
  await run.kill(signal);
  await until(() => !pids.some(isRunning), 10_000);
});
