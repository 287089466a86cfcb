// A fault in one game's code costs nobody a match, and holds up nobody else.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from './support/game-files.js';
import {
  anonymous,
  emptyDatabase,
  gemfall,
  GEMFALL,
  launch,
  operator,
  pair,
  scratchFile,
  scratchFolder,
  serve,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { started } from './support/tournaments.js';

/**
 * Its options lay a trap at the third move: which member fails, how, and on which of the moves. Each
 * time that the trap is sprung, and each slow move, adds a line to a file.
 */
const TRAP = `import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
const note = (word) => appendFileSync(new URL('calls.txt', import.meta.url), word + '\\n');
const FAULTS = {
  throw() { throw new Error('A rare position.'); },
  loop() { for (;;); },
  wait: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  regex: () => /^(a+)+$/.test('a'.repeat(60) + '!'),
};
function spring({ n, last, options }, member) {
  if (n !== 3 || options.member !== member || !options.moves.includes(last)) return;
  if (isMainThread) note(options.name);
  FAULTS[options.fault]();
}
export default {
  id: 'trap',
  name: 'Trap',
  options: { '~standard': { version: 1, vendor: 'test', validate(options) {
    if (options.endless) FAULTS.loop();
    return { value: { member: 'play', fault: 'throw', moves: [], name: '', ...options } };
  } } },
  isFair: ({ name }) => name !== 'unfair',
  setUp: (options) => ({ n: 0, last: 0, options }),
  toMove: ({ n }) => [n % 2],
  legalMoves: () => [1, 2, 3].map((way) => ({ type: 'go', way })),
  play(state, seat, { way }, chance) {
    const next = { ...state, n: state.n + 1, last: way };
    spring(next, 'play');
    if (state.options.shuffles && next.n === 3) chance.shuffle([1, 2, 3]);
    if (state.options.slow) {
      note('slow');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, state.options.slow);
    }
    return next;
  },
  result: (state) => (spring(state, 'result'), state.n < 30 ? null : { winner: 0 }),
  draw: (state) => (spring(state, 'draw'), String(state.n)),
};
`;

const ALL = [1, 2, 3];
const go = (way) => ({ type: 'go', way });

let file, server, host, guest, calls;
beforeAll(async () => {
  const folder = folderOf({ 'trap.js': TRAP, 'calls.txt': '' });
  file = join(folder, 'trap.js');
  calls = (word) =>
    readFileSync(join(folder, 'calls.txt'), 'utf8')
      .split('\n')
      .filter((line) => line === word).length;
  server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES: file });
  [host, guest] = [await signUp(server), await signUp(server)];
});

/** A match in which the host is about to make the third move. */
async function atTheTrap(options, request) {
  const match = await pair(host, guest, { game: 'trap', options, ...request });
  await host.move(match, go(1));
  return guest.move(match, go(1));
}
const send = (match, way) => host.post(`/v1/matches/${match.id}/moves`, go(way));
const endOf = (match) => guest.read(match, '?wait=30');
const logged = (match) =>
  server.stderr
    .split('\n')
    .filter((line) => line.includes(match.id))
    .map((line) => JSON.parse(line));

it.each([
  ['throw', 'play'],
  ['loop', 'result'],
  ['regex', 'draw'],
])('calls a match off when every move meets a %s in %s', async (fault, member) => {
  const match = await atTheTrap({ fault, member, moves: ALL });
  expect(match.rated).toBe(true);
  expect(verdict(await send(match, 1))).toBe('500 game-fault');
  expect(await endOf(match)).toMatchObject({ status: 'cancelled', rated: false, result: null });
  expect(logged(match)[0]).toMatchObject({
    game: 'trap',
    err: { message: `The game trap failed in ${member}.` },
  });

  const exported = await host.ok('GET', `/v1/matches/${match.id}/export`);
  expect(exported.formatVersion).toBe(3);
  expect(exported.events.at(-1)).toMatchObject({
    type: 'MatchCancelled',
    data: { reason: 'game-fault' },
  });
});

it('calls it off in place of a timeout, though the player never tried', async () => {
  const match = await atTheTrap({ moves: ALL }, { turnSeconds: 2 });
  expect((await endOf(match)).status).toBe('cancelled');
  const saved = scratchFile('match.json', (await host.get(`/v1/matches/${match.id}/export`)).text);
  expect((await gemfall(['verify', saved, '--game', file])).code).toBe(0);
});

it('lets the clock run for a player who repeats a faulty move and has one that works', async () => {
  const match = await atTheTrap({ moves: [1, 2] }, { turnSeconds: 2 });
  await until(async () => verdict(await send(match, 1)) !== '500 game-fault');
  expect((await endOf(match)).result).toEqual({ winner: 1, reason: 'timeout', ranks: [2, 1] });
  expect(logged(match)).toHaveLength(1);
});

it('finds a slow move that works behind endless ones, and lets the clock run out', async () => {
  const match = await atTheTrap({ fault: 'loop', moves: [1, 2], slow: 60 }, { turnSeconds: 2 });
  expect((await endOf(match)).result).toEqual({ winner: 1, reason: 'timeout', ranks: [2, 1] });
});

it.each(['loop', 'wait'])('runs a move that has met a %s no more, in any match', async (fault) => {
  const options = { fault, moves: [1], name: fault };
  const [first, second] = [await atTheTrap(options), await atTheTrap(options)];
  expect(verdict(await send(first, 1))).toBe('500 game-fault');
  const sprung = calls(fault);
  expect(sprung).toBeGreaterThan(0);
  const sameMove = { way: 1, type: 'go', nothing: null };
  for (const { id } of [first, second])
    expect(verdict(await host.post(`/v1/matches/${id}/moves`, sameMove))).toBe('500 game-fault');
  expect(calls(fault)).toBe(sprung);
  expect((await host.move(first, go(2))).drawing).toBe('3');
});

it("stops an options schema that never returns, and a shuffle that a game's watchers would see", async () => {
  const endless = await host.post('/v1/matches', { game: 'trap', options: { endless: true } });
  expect([verdict(endless), endless.body.detail]).toEqual([
    '500 game-fault',
    expect.stringContaining('failed in options'),
  ]);
  const match = await atTheTrap({ shuffles: true });
  expect(verdict(await send(match, 1))).toBe('500 game-fault');
  await until(() => logged(match).length > 0);
  expect(logged(match)[0].err.cause.message).toMatch(/view.*open: true/);
});

describe('a computer', () => {
  async function atItsTrap(level, options) {
    const seats = [
      { type: 'computer', level },
      { type: 'player', id: guest.id },
    ];
    const match = await operator(server).create({ game: 'trap', options, seats });
    await endOf(match);
    return guest.move(match, go(1));
  }

  it('finds the move that works', async () => {
    const match = await atItsTrap('random', { moves: [1, 2] });
    expect((await endOf(match)).state).toMatchObject({ n: 3, last: 3 });
  });

  it('has its match called off if none does, and holds up no search of another game', async () => {
    const opponent = { type: 'computer', level: 'expert' };
    const gwent = await host.create({ opponent, options: { starter: 1 } }, '?wait=30');
    const match = await atItsTrap('basic', { fault: 'loop', moves: ALL, name: 'search' });
    await host.move(gwent, gwent.legalMoves[0], '?wait=30');
    expect((await guest.read(match)).status).toBe('playing');
    expect((await endOf(match)).status).toBe('cancelled');
    expect(logged(match).map(({ msg }) => msg)).toContain(
      'A search failed, so the computer moves at random',
    );
  });
});

it.each([
  [
    'the console',
    (id) => ['play', '--resume', id],
    /(?=[^]*own code failed)[^]*» A fault in the game/,
  ],
  ['a bot', () => ['bot', 'random', '--matches', '1', '--game', file], /of trap: called off/],
])('leaves %s playing until the match is called off', async (_, args, printed) => {
  const player = await signUp(server);
  const match = await pair(player, guest, { game: 'trap', options: { moves: ALL } });
  await player.move(match, go(1));
  await guest.move(match, go(1));
  const env = { GEMFALL_TOKEN: player.token, GEMFALL_DATA_DIR: scratchFolder() };
  const program = launch(process.execPath, [GEMFALL, ...args(match.id), '--server', server.url], {
    env,
  });
  program.stdin.write('1\n');
  expect(await program.exited).toMatchObject({ code: 0, stdout: expect.stringMatching(printed) });
});

it('answers other requests between the moves of a long replay', async () => {
  const match = await pair(host, guest, {
    game: 'trap',
    options: { slow: 25 },
    visibility: 'public',
  });
  const [{ version }] = await Promise.all([host.playOut(match), guest.playOut(match)]);
  const before = calls('slow');
  const replay = anonymous(server).read(match, `?version=${version - 1}`);
  await until(() => calls('slow') > before);
  await host.ok('GET', '/v1/me');
  expect(calls('slow') - before).toBeLessThan(30);
  expect((await replay).drawing).toBe('30');
});

it('rates a match only on the options that the game calls fair', async () => {
  const [fair, unfair] = [await atTheTrap({ name: 'fair' }), await atTheTrap({ name: 'unfair' })];
  expect([fair.rated, unfair.rated]).toEqual([true, false]);

  const terms = { game: 'trap', options: { name: 'unfair' } };
  const seats = [host, guest].map(({ id }) => ({ type: 'player', id }));
  const { pairings } = await started(host, [host, guest], terms);
  const others = [
    await operator(server).create({ ...terms, seats }),
    await host.act(await host.act(unfair, 'resign'), 'rematch'),
    await host.read({ id: pairings[0].matchIds[0] }),
  ];
  expect(others.map(({ rated }) => rated)).toEqual([false, false, false]);
});
