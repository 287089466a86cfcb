// Games of one's own in the console, the arena and the typed client.
import { join, resolve } from 'node:path';
import { GemfallClient } from 'gemfall/client';
import { gemfall, scratchFile, scratchFolder, serve, signUp } from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

const [MARKS, DICE] = ['tic-tac-toe.js', 'liars-dice.js'].map((name) => resolve('examples', name));
/** No drawing, secret moves made at once, hundreds of moves, and text that would clear a screen. */
const MINES = scratchFile(
  'mines.mjs',
  `const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export default {
  id: 'mines', name: 'Mines', setUp: () => ({ laid: [null, null] }),
  toMove: ({ laid }) => [0, 1].filter((seat) => !laid[seat]),
  legalMoves: () => [...['lay', 'dig'].flatMap((type) => NINE.flatMap((row) => NINE.map((column) => ({ type, row, column })))), { type: 'quit' }],
  play: ({ laid }, seat, move) => ({ laid: laid.with(seat, move) }),
  result: ({ laid }) => (laid.includes(null) ? null : { winner: null }),
  view: ({ laid }, seat) => ({ motto: '\\u001B[2Jboo', ownMine: laid[seat] ?? null, field: NINE.map(() => NINE.map(() => null)) }),
};`,
);
const BRITTLE = scratchFile(
  'brittle.mjs',
  `export default {
  id: 'brittle', name: 'Brittle', setUp: () => ({ over: false }), toMove: () => [0],
  legalMoves: () => [{ type: 'end' }, { type: 'crack' }],
  play(state, seat, move) { if (move.type === 'crack') throw new Error('cracked'); return { over: true }; },
  result: ({ over }) => (over ? { winner: 0 } : null),
};`,
);

const folder = { GEMFALL_DATA_DIR: scratchFolder() };
const idIn = (text) => /match ([\da-f-]{36})/.exec(text)[1];
const run = (args, env = {}, input = '') => gemfall(args, { env: { ...folder, ...env }, input });
let diceId, server, me, remote;

it("plays the game of --game on the console's own server, from a pipe", async () => {
  const { code, stdout } = await run(
    ['play', '--game', DICE, '--level', 'random', '--seed', 'a'],
    {},
    'count 2\nbid 2 3\nresign\n',
  );
  expect(stdout).toMatch(/Red \(you\): \d \d \d\nBlue: \? \? \?/);
  expect(stdout).toMatch(/ 7 {2}bid 2 showing 1 [^]*» You move: bid 2 showing 3\./);
  expect(stdout).toContain('wins the match by resignation');
  expect(code).toBe(0);
  diceId = idIn(stdout);
});

it('rebuilds a game that is loaded, and names one that is not', async () => {
  await run(['play', DICE], {}, 'quit\n');
  const without = await run(['rebuild', '--check']);
  expect(without.stdout.match(/liars-dice/g)).toHaveLength(1);
  expect(without.stdout).toMatch(/2 logs skipped.*liars-dice version 1.*--game/);
  expect(without.code).toBe(1);
  expect(await run(['rebuild', '--check'], { GEMFALL_GAMES: DICE })).toMatchObject({ code: 0 });
});

describe('beside a running server', () => {
  beforeAll(async () => {
    server = await serve({ ...folder, GEMFALL_GAMES: [MARKS, MINES].join() });
    me = await signUp(server);
    remote = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: me.token };
  });

  it('says at once that the server lacks a game', async () => {
    const created = await run(['play', '--game', DICE]);
    expect(created.stderr).toMatch(/Another server is running on the data folder.*liars-dice/);
    const resumed = await run(['play', '--resume', diceId]);
    expect(resumed.stderr).toContain('liars-dice version 1 are not loaded');
    expect(resumed.stdout).not.toContain('Trying again');
    expect([created.code, resumed.code]).toEqual([2, 2]);
  });

  itInTerminal('numbers the moves as the board does', async () => {
    const tty = terminal(['play', 'tic-tac-toe', '--level', 'random'], remote, { rows: 24 });
    await tty.shows(/help\)>$/);
    tty.type('5');
    await tty.shows(/You move: mark, cell 5\.[^]*\| X \|[^]*help\)>$/);
    const offered = [
      ...tty
        .screen()
        .split('Your move')
        .at(-1)
        .matchAll(/(\d) {2}mark, cell (\d)/g),
    ];
    expect(offered).toHaveLength(7);
    for (const [, number, cell] of offered) expect(number).toBe(cell);
  });

  itInTerminal('fits a view and many moves into 24 rows, and keeps a move secret', async () => {
    const tty = terminal(['play', 'mines', '--level', 'random'], remote, { rows: 24 });
    await tty.shows(/moves, unseen[^]*help\)>$|help\)>[^]*moves, unseen/);
    const answer = async (line, shown) => {
      tty.type(line);
      await tty.sees(shown);
      expect(tty.screen()).toMatch(/First seat: .*\(you\)[^]*motto: �\[2Jboo/);
    };
    await answer(
      'oops',
      /8│( ·){9}\n[^]*lay \(81 moves\): row 0 to 8; column 0 to 8\n[^]*not a move/,
    );
    await answer('dig', /dig \(81 moves\)\n[^]*more lines[^]*help\)>$/);
    await answer('dig row 3', /109 {2}dig, row 3, column 0[^]*help\)>$/);
    await answer('dig 3 4', /You move: dig, row 3, column 4[^]*is a draw\.\nexit 0$/);
    expect(tty.screen()).toContain('more lines: gemfall replay shows it all');
    expect(tty.text()).not.toMatch(/[{}]/);
  });

  it('leaves at the end of input, though a move is called quit', async () => {
    const { stdout } = await run(['play', 'mines'], remote);
    expect(stdout).toContain('The match is saved');
    expect(stdout).not.toContain('You move');
  });

  it('replays a match from either seat with no rules but those of the server', async () => {
    const id = idIn((await run(['play', 'mines'], remote, 'lay 1 2\n')).stdout);
    const [own, other] = await Promise.all(
      ['0', '1'].map((seat) => run(['replay', id, '--seat', seat], remote)),
    );
    expect(own.stdout).toMatch(/own mine:\n( {2}.*\n)* {2}row: 1\n/);
    expect(other.stdout).toContain('as second seat');
    expect(other.stdout).not.toBe(own.stdout);
  });
});

it("does not try a game's fault again", async () => {
  const problem = { code: 'game-fault', status: 500, detail: 'The game failed.' };
  let requests = 0;
  const fetch = async () => {
    requests++;
    return Response.json(problem, {
      status: 500,
      headers: { 'content-type': 'application/problem+json' },
    });
  };
  const client = new GemfallClient({ server: 'http://127.0.0.1', fetch });
  await expect(client.move('id', { type: 'crack' })).rejects.toMatchObject({ code: 'game-fault' });
  expect(requests).toBe(1);
});

describe('the arena', () => {
  const last = scratchFile('last.mjs', 'export default (view, moves) => moves.at(-1);');

  it('saves matches that verify, and replay from either seat', async () => {
    const saved = scratchFolder();
    const played = await run([
      'arena',
      'liars-dice',
      last,
      'random',
      '--game',
      DICE,
      '--matches',
      '2',
      '--seed',
      'a',
      '--save',
      saved,
      '--json',
    ]);
    expect(JSON.parse(played.stdout)).toMatchObject({ matches: 2, forfeits: [0, 0] });
    const file = join(saved, '1.json');
    expect(await run(['verify', file, '--game', DICE])).toMatchObject({ code: 0 });
    expect(await run(['verify', file])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--game'),
    });
    const firstCups = async (seat) =>
      /^.*: [\d?] .*\n.*/m.exec(
        (await run(['replay', file, '--game', DICE, '--seat', seat])).stdout,
      )[0];
    expect(await firstCups('0')).toMatch(/^Red \(you\): \d \d \d\nBlue: \? \? \?$/);
    expect(await firstCups('1')).toMatch(/^Red: \? \? \?\nBlue \(you\): \d \d \d$/);
  });

  it("blames a game's fault on its own line, and on no bot", async () => {
    const { code, stdout, stderr } = await run(['arena', BRITTLE, last, last]);
    expect(stderr).toMatch(/brittle failed in play\. Error: cracked at .*brittle\.mjs:4/);
    expect(stdout + stderr).not.toMatch(/forfeit|last\.mjs/);
    expect(code).toBe(2);
  });
});
