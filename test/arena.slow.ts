import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '#games';
import { GEMFALL, gemfall, launch, scratchFile, scratchFolder, until } from './support/index.js';

const bot = (body) => scratchFile('bot.mjs', `export default ${body}`);
const arena = async (...args) => JSON.parse((await gemfall(['arena', ...args, '--json'])).stdout);
const saved = (folder, number) => JSON.parse(readFileSync(`${folder}/${number}.json`, 'utf8'));

it('plays each deal twice with the seats swapped, and the same way for the same seed', async () => {
  const noisy = bot(
    "(view, moves) => (process.stdout.write('hm'), view.sides.reverse(), moves[Math.floor(Math.random() * moves.length)])",
  );
  const folders = [scratchFolder(), scratchFolder()];
  const [first, second] = await Promise.all(
    folders.map((folder) =>
      arena('gwent', noisy, 'basic', '--matches', '20', '--seed', 's', '--save', folder),
    ),
  );
  expect(first.wins[0] + first.wins[1] + first.draws).toBe(20);
  expect(second).toEqual({ ...first, msPerMove: expect.anything() });

  const [one, two, three] = [1, 2, 3].map((number) => saved(folders[0], number));
  expect(
    [one, two].map(({ events }) => events[0].data.seats.map(({ type }) => type).join()),
  ).toEqual(['player,computer', 'computer,player']);
  expect([one.seed === two.seed, two.seed === three.seed, verify(two).status]).toEqual([
    true,
    false,
    'holds',
  ]);
  const plays = ({ events }) => events.flatMap(({ data }) => data.card?.id ?? []);
  expect(plays(saved(folders[1], 1))).toEqual(plays(one));
  const { stdout } = await gemfall(['replay', `${folders[0]}/1.json`]);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/The match ".*bot\.mjs against basic" is created/);
});

it('reports by seat and by deck, and counts two identical legs as one sample', async () => {
  const args = ['gwent', 'basic', 'basic', '--option', 'decks=["swarm","tempest"]', '--seed', 'a'];
  const folder = scratchFolder();
  const report = await arena(...args, '--save', folder);
  const winners = readdirSync(folder).map((_, n) => saved(folder, n + 1).events.at(-1).data.winner);
  const wins = [0, 1].map((seat) => winners.filter((winner) => winner === seat).length);

  expect(report).toMatchObject({ wins: [50, 50], deals: 50, identicalDeals: 50 });
  // Wilson's interval for 25 of 50.
  expect(report.interval95[0]).toEqual([0.3664, 0.6336]);
  expect(report.bySeat).toMatchObject(
    wins.map((won, seat) => ({
      seat,
      wins: won,
      contestants: Array(2).fill({ matches: 50, wins: won / 2 }),
    })),
  );
  expect(report.byDeck).toEqual([
    { deck: 'swarm', ...report.bySeat[0] },
    { deck: 'tempest', ...report.bySeat[1] },
  ]);
  const { stdout } = await gemfall(['arena', ...args]);
  expect(stdout).toContain(
    `second seat, deck tempest\n  won ${wins[1]}: ${wins[1]}.0% (95% interval`,
  );
});

it('never shows a bot both seats, in its module, its imports or its globals', async () => {
  const path = scratchFile(
    'bot.mjs',
    `import { imported } from './memory.mjs';
    const own = new Set();
    export default (view, moves, { seat }) => {
      for (const seen of [own, imported, (globalThis.seen ??= new Set())])
        if (seen.add(seat).size > 1) throw new Error('I have seen the other hand');
      return moves[0];
    };`,
  );
  writeFileSync(join(path, '../memory.mjs'), 'export const imported = new Set();');
  expect(await arena('gwent', path, path, '--matches', '12')).toMatchObject({
    matches: 12,
    forfeits: [0, 0],
    byDeck: [],
  });
});

it('tells apart two contestants of one name, and gives no pace where no move was timed', async () => {
  const path = bot('() => process.exit(3)');
  const args = ['gwent', path, path, '--matches', '2', '--seed', 's'];
  const { stdout } = await gemfall(['arena', ...args]);
  expect(stdout).toMatch(/of 1 as .*\(first\)\n.*of 1 as .*\(second\)\n/);
  expect(stdout).not.toContain('ms a move');
});

it.each([
  ["{ throw new Error('oops') }", 'threw Error: oops at bot.mjs:1', 'threw'],
  ["({ type: 'play', cardId: 'x' })", 'made an illegal move: card-not-in-hand', 'illegal'],
  ['Promise.resolve()', 'returned undefined, which is no move', 'illegal'],
  ['{ for (;;); }', 'took more than 1 s', 'slow'],
  ['process.exit(3)', 'crashed: its thread ended with code 3 at bot.mjs:1', 'crashed'],
])('rules against a bot that does %s, and saves the evidence', async (body, reason, kind) => {
  const path = bot(`(view, [move]) => view.round === 1 ? { type: 'pass' } : (() => ${body})()`);
  const folder = scratchFolder();
  const flags = ['--matches', '2', '--move-seconds', '1', '--seed', 's', '--save', folder];
  const result = await arena('gwent', 'basic', path, ...flags);
  expect(result).toMatchObject({ wins: [2, 0], forfeits: [0, 2] });
  expect(result.firstForfeits[1]).toEqual({
    match: 2,
    contestant: 1,
    reason: expect.stringContaining(reason),
  });

  const file = saved(folder, 2);
  expect(verify(file).status).toBe('holds');
  expect(file.events.at(-1).data).toEqual({
    winner: 1,
    ranks: [2, 1],
    reason: kind === 'slow' ? 'timeout' : 'resigned',
  });
  expect(file.events[0].data.label).toContain(`against basic; first seat forfeits: it ${reason}`);
  expect(file.arena).toMatchObject({
    names: [path, 'basic'],
    forfeits: [{ seat: 0, kind, view: { round: 2 } }],
  });
});

it('replays a forfeit with the names of the bots and its cause, as text', async () => {
  const folder = scratchFolder();
  await arena(
    'rpsls',
    bot('() => { throw new Error("Oops") }'),
    'random',
    '--matches=1',
    '--save',
    folder,
  );
  const replayed = async (notes) => {
    const file = saved(folder, 1);
    const path = scratchFile(
      '1.json',
      JSON.stringify({ ...file, arena: { ...file.arena, ...notes } }),
    );
    return (await gemfall(['replay', path])).stdout.replace(/\s+/g, ' ');
  };
  const [named, malformed] = await Promise.all([
    replayed({ names: ['my\x1b[2J.mjs', 'random'] }),
    replayed({ forfeits: 7 }),
  ]);
  expect(named).toMatch(
    /by resignation\. » Player “my\uFFFD\[2J\.mjs” forfeited: it threw Error: Oops at bot.mjs:1/,
  );
  expect(named.match(/forfeited/g)).toHaveLength(1);
  expect(malformed).toContain('Player 1 resigns');
});

it('prints the results so far on Ctrl-C', async () => {
  const folder = scratchFolder();
  const flags = ['--matches', '1000000', '--seed', 'stop', '--save', folder, '--json'];
  const run = launch(process.execPath, [GEMFALL, 'arena', 'gwent', 'basic', 'random', ...flags]);
  await until(() => existsSync(`${folder}/3.json`));
  const { code, stdout } = await run.kill('SIGINT');
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 'stop',
    interrupted: true,
    matches: readdirSync(folder).length,
  });
});

it.each([
  [['chess', 'basic', 'basic'], 'There is no game "chess"'],
  [['gwent', 'basic', 'expret'], 'expret is neither a file nor a level'],
  [['gwent', 'basic', 'examples/deck.json'], 'Cannot load'],
  [['rpsls', 'basic', 'basic', '--option', 'rounds=0'], '--option rounds must be at least 1'],
])('refuses %j', async (args, message) => {
  expect(await gemfall(['arena', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
