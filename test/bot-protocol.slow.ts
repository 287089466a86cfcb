// What a bot is told in the arena, and what it is allowed: time to start, retries, a process that stays.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN, verify } from '#games';
import { ANSWER, arena, isRunning, python } from './support/bots.js';
import { scratchFile, scratchFolder } from './support/index.js';

const PARTY = 'test/support/games/party.mjs';
const TELLER = python('note(turn)', ANSWER);

describe('a turn', () => {
  it("has the rules, the drawing, and none of the other seat's redraws in its history", async () => {
    const file = join(scratchFolder(), 'last.json');
    const redrawing = python(
      "move = next((m for m in turn['legalMoves'] if m['type'] == 'redraw'), turn['legalMoves'][0])",
      "note({'seat': turn['seat'], 'made': move, 'after': len(turn['history']), 'from': (turn['view']['pending'] or {}).get('from')})",
      `json.dump(turn, open('${file}', 'w'))`,
      "print(json.dumps({'move': move}), flush=True)",
    );
    const { notes } = await arena('gwent-full', redrawing, redrawing);
    const game = BUILT_IN.find(({ id }) => id === 'gwent-full');
    const turns = [0, 1]
      .flatMap((seat) => notes(1, seat))
      .sort((one, other) => one.after - other.after)
      .slice(0, -1);
    const last = JSON.parse(readFileSync(file, 'utf8'));
    expect(last).toMatchObject({ rules: game.catalogue.rules, drawing: game.draw(last.view) });
    expect(last).not.toHaveProperty('moveSchema');
    expect(turns.filter(({ made }) => made.type === 'redraw')).toHaveLength(4);
    const isHidden = ({ seat, made, from }) =>
      seat !== last.seat && (made.type === 'redraw' || from?.zone === 'deck');
    expect(last.history).toEqual(
      turns.map((turn) => ({
        seat: turn.seat,
        move: isHidden(turn) ? null : { ...turn.made, round: undefined },
      })),
    );
  });

  it('tells a module the same as a program, with as much of a move as the game shows', async () => {
    const file = join(scratchFolder(), 'told.json');
    const module = scratchFile(
      'bot.mjs',
      `import { writeFileSync } from 'node:fs';
      export default (view, [move], { rules, drawing, history }) =>
        (writeFileSync('${file}', JSON.stringify({ rules, drawing, history })), move);`,
    );
    const [{ notes }] = await Promise.all([TELLER, module].map((a) => arena(PARTY, a, 'random')));
    const told = {
      rules: 'Pick numbers.\n\nThe highest sum wins.',
      drawing: null,
      history: [
        { seat: 0, move: { type: 'pick', number: 1 } },
        { seat: 1, move: { type: 'pick' } },
      ],
    };
    expect(notes(1, 0).at(-1)).toMatchObject(told);
    expect(notes(1, 0).at(-1).history).toEqual(told.history);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(told);
  });

  it('has the schema of a move where only examples are listed', async () => {
    const { notes } = await arena('examples/hidden-word.js', TELLER, 'random');
    expect(notes(1, 0)[0].moveSchema).toMatchObject({ properties: { type: expect.anything() } });
  });
});

describe('a view of an imagined state', () => {
  it.each([
    ['gwent', (view) => view.sides.map(({ hand }) => hand !== null)],
    ['gwent-full', (view) => view.sides.map(({ hand }) => hand !== null)],
    ['examples/liars-dice.js', null],
  ])(
    "in %s is the real one for the bot's seat, and another's for the other",
    async (game, sees) => {
      const bot = python(
        "state = ask(ask='imagine')['state']",
        "note([turn['view'], *(ask(ask='view', state=state, seat=seat) for seat in (0, 1))])",
        ANSWER,
      );
      const { notes } = await arena(game, bot, 'random');
      for (const [view, own, other] of notes(1, 0)) {
        expect(own).toEqual({ type: 'view', view });
        expect(other.view).not.toEqual(view);
        if (sees) expect(sees(other.view)).toEqual([false, true]);
      }
    },
  );

  it('lets the example learn, against itself, what only the other seat can see', async () => {
    // Seat 0 may offer a bet on a coin that only seat 1 sees, or settle for a draw. A search in
    // which seat 1 calls blindly finds the bet good, and one in which it sees the coin finds it lost.
    const game = scratchFile(
      'bet.mjs',
      `const toss = (chance) => chance.pick(['heads', 'tails', 'edge']);
export default {
  id: 'bet', name: 'Bet', setUp: (_, chance) => ({ coin: toss(chance), moves: [] }),
  toMove: ({ moves }) => [moves.length],
  legalMoves: (_, seat) => (seat ? ['heads', 'tails', 'edge'] : ['bet', 'settle']).map((type) => ({ type })),
  play: (state, _, { type }) => ({ ...state, moves: [...state.moves, type] }),
  result: ({ coin, moves: [offer, call] }) =>
    offer === 'settle' ? { winner: null } : call ? { winner: Number(call === coin) } : null,
  view: ({ coin, moves }, seat) => ({ moves, coin: seat === 1 ? coin : null }),
  imagine: ({ coin, moves }, _, chance) => ({ coin: coin ?? toss(chance), moves }),
};`,
    );
    const learner = 'exec:python3 examples/self-play-bot.py 300';
    const better = python(ANSWER);
    const { report } = await arena(game, learner, better, ['--matches=6']);
    // It settles in seat 0, where a bet against a blind caller would win two times in three.
    expect(report).toMatchObject({ draws: 3, wins: [3, 0], forfeits: [0, 0] });
  });
});

it('gives only the first answer time to start, and its match verifies', async () => {
  const flags = ['--matches=1', '--move-seconds=1', '--option=rounds=3'];
  const { report, saved } = await arena(
    'rpsls',
    python('time.sleep(1.5)', ANSWER),
    'random',
    flags,
  );
  expect(report.firstForfeits[0].reason).toMatch(/^took more than 1 s/);
  expect(saved(1).arena.forfeits[0].view.round).toBe(2);
  expect(verify(saved(1)).status).toBe('holds');
});

it('names --start-seconds for a late first answer, and leaves the start out of the pace', async () => {
  const bot = python('if not memory: time.sleep(1.5)', 'memory[0] = 0', ANSWER);
  const [late, patient] = await Promise.all(
    [0, 30].map((n) =>
      arena(PARTY, bot, 'random', ['--matches=1', '--move-seconds=1', `--start-seconds=${n}`]),
    ),
  );
  expect(late.report.firstForfeits[0].reason).toContain('raise --start-seconds');
  // With the first of its two moves, the mean would be over 750.
  expect(patient.report.msPerMove[0]).toBeLessThan(700);
});

describe('--retries', () => {
  const CLUMSY = python(
    "print('I pick four', flush=True)",
    'note(json.loads(input()))',
    "note(ask(move={'type': 'pick', 'number': 9}))",
    ANSWER,
  );

  it('says why an answer was refused, so many times in each move', async () => {
    const [patient, strict] = await Promise.all(
      [2, 1].map((n) => arena(PARTY, CLUMSY, 'random', ['--matches=1', `--retries=${n}`])),
    );
    const refusals = [
      /^You printed `I pick four`, which is not JSON/,
      /^You made an illegal move/,
    ].map((words) => ({ type: 'refused', detail: expect.stringMatching(words) }));
    expect(patient.report.forfeits).toEqual([0, 0]);
    expect(patient.notes(1, 0)).toEqual([...refusals, ...refusals]);
    expect(strict.report.firstForfeits[0].reason).toMatch(/^made an illegal move/);
  });

  it.each([
    ['at once', 0],
    ['after thinking', 0.8],
  ])(
    "takes the move that follows stray lines %s, and never for the next turn's",
    async (_, pause) => {
      const chatty = scratchFile(
        'bot.py',
        `import json, sys, time
for line in sys.stdin:
    told = json.loads(line)
    if told['type'] == 'end': continue
    print('Let me think.\\nHm.', flush=True)
    time.sleep(${pause})
    number = 1 if told['type'] == 'refused' else 4
    print(json.dumps({'move': {'type': 'pick', 'number': number}}), flush=True)
`,
      );
      const flags = ['--matches=3', '--retries=1', '--keep-running'];
      const { report } = await arena(PARTY, `exec:python3 ${chatty}`, 'random', flags);
      expect(report.forfeits).toEqual([0, 0]);
      expect(report.byRank[0].meanScore).toBe(8);
    },
  );

  it('covers what follows a move', async () => {
    const bot = python(`print('{"move": {"type": "pick", "number": 4}}\\nDone.', flush=True)`);
    const { report } = await arena(PARTY, bot, 'random', ['--matches=1', '--retries=1']);
    expect(report).toMatchObject({ forfeits: [0, 0], byRank: [{ meanScore: 8 }, {}] });
  });

  it('calls a module again, and gives neither kind of bot more time', async () => {
    const module = (body) => scratchFile('bot.mjs', `export default ${body}`);
    const bots = [
      module('(view, [move], { refused }) => (/which is no move/.test(refused) ? move : 7)'),
      module('() => new Promise((resolve) => setTimeout(resolve, 300))'),
      python('while True: time.sleep(0.3); ask(move=7)'),
    ];
    const flags = ['--seats=3', '--retries=99', '--move-seconds=1', '--start-seconds=0'];
    const { saved } = await arena(PARTY, bots[0], bots[1], [bots[2], '--matches=1', ...flags]);
    expect(saved(1).arena.forfeits).toMatchObject([1, 2].map((seat) => ({ seat, kind: 'slow' })));
  });
});

describe('--keep-running', () => {
  it('never shows a process a deal twice, and keeps few alive', async () => {
    const folder = scratchFolder();
    // On its first turn in each match, it counts the copies of itself that are alive.
    const rememberer = python(
      `open(f'${folder}/{os.getpid()}', 'w')`,
      `alive = sum(os.system(f'ps -o stat= -p {pid} | grep -qv Z') == 0 for pid in os.listdir('${folder}')) if ends not in memory else 0`,
      "if ends not in memory: note({'pid': os.getpid(), 'seat': turn['seat'], 'ends': ends, 'alive': alive})",
      "memory[ends] = turn['view']",
      ANSWER,
    );
    const flags = ['--matches=9', '--seats=3', '--keep-running'];
    const { saved, notes } = await arena(PARTY, rememberer, rememberer, flags);
    const sittings = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((match) =>
      [0, 1, 2].map((seat) => ({ ...notes(match, seat)[0], deal: saved(match).seed })),
    );
    const processes = [...new Set(sittings.map(({ pid }) => pid))].map((one) =>
      sittings.filter(({ pid }) => pid === one),
    );
    expect(processes).toHaveLength(9);
    for (const own of processes) {
      expect(own.map(({ deal, ends }) => [deal, ends])).toEqual([
        ['1/1', 0],
        ['1/2', 1],
        ['1/3', 2],
      ]);
      expect(isRunning(own[0].pid)).toBe(false);
    }
    // Two legs of three seats.
    expect(Math.max(...sittings.map(({ alive }) => alive))).toBeLessThanOrEqual(6);
  });

  it('gains a bot nothing that remembers what a deal hid', async () => {
    const game = scratchFile(
      'guess.mjs',
      `export default {
  id: 'guess', name: 'Guess', toMove: () => [0],
  setUp: (_, chance) => ({ secret: chance.pick([...Array(1000).keys()]), guess: null }),
  legalMoves: () => Array.from({ length: 1000 }, (_, guess) => ({ type: 'guess', guess })),
  play: (state, _, { guess }) => ({ ...state, guess }),
  result: ({ secret, guess }) => (guess === null ? null : { winner: Number(guess !== secret), text: String(secret) }),
  view: () => ({}),
};`,
    );
    // Each `end` tells it the secret, in either seat. It tries the last one that it has heard.
    const path = scratchFile(
      'bot.py',
      `import json, sys
secret = 0
for line in sys.stdin:
    told = json.loads(line)
    if told['type'] == 'end': secret = int(told['result']['text'])
    else: print(json.dumps({'move': {'type': 'guess', 'guess': secret}}), flush=True)
`,
    );
    const bot = `exec:python3 ${path}`;
    const { report } = await arena(game, bot, bot, ['--matches=8', '--keep-running']);
    expect(report).toMatchObject({ forfeits: [0, 0], bySeat: [{ wins: 0 }, { wins: 8 }] });
  });

  it.each([
    ['crashes in a match', "if ends: ask(ask='imagine'); sys.exit(1)", [3, 4]],
    ['crashes at every start', 'sys.exit(1)', [1, 2, 3, 4, 5]],
    ['hangs', 'if ends: time.sleep(60)', [3, 4]],
    ['exits between matches', 'if ends: sys.exit(0)', []],
  ])('starts a program again that %s', async (_, line, forfeited) => {
    const flags = ['--matches=5', '--keep-running', '--move-seconds=1', '--option=rounds=1'];
    const { report } = await arena('rpsls', python(line, ANSWER), 'random', flags);
    expect(report.firstForfeits.map(({ match }) => match)).toEqual(forfeited);
  });

  it('starts a program again that fails before its first line of a match, and keeps its notes', async () => {
    const bot = python("if ends: note(['bye']); sys.exit(1)", ANSWER);
    const flags = ['--matches=3', '--keep-running', '--option=rounds=1'];
    const { report, notes } = await arena('rpsls', bot, 'random', flags);
    expect([report.forfeits, notes(3, 0)]).toEqual([[0, 0], [['bye']]]);
  });

  it('limits and keeps notes by the match, and closes the input after the last', async () => {
    const file = join(scratchFolder(), 'goodbye');
    const bot = python(
      `import atexit; atexit.register(lambda: open('${file}', 'w'))`,
      "print('x' * 700_000, file=sys.stderr)",
      'note([ends])',
      ANSWER,
    );
    const flags = ['--matches=3', '--keep-running', '--option=rounds=1'];
    const { report, notes } = await arena('rpsls', bot, 'random', flags);
    expect(report.forfeits).toEqual([0, 0]);
    expect([notes(1, 0), notes(3, 0)]).toEqual([[[0]], [[1]]]);
    expect(existsSync(file)).toBe(true);
  });
});
