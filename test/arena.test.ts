import { readFileSync } from 'node:fs';
import { verify } from '#games';
import { gemfall, scratchFile, scratchFolder } from './support/index.js';

const bot = (body) => scratchFile('bot.mjs', `export default ${body}`);
const arena = async (...args) => JSON.parse((await gemfall(['arena', ...args, '--json'])).stdout);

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

  const saved = (folder, number) => JSON.parse(readFileSync(`${folder}/${number}.json`, 'utf8'));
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

it.each([
  ["() => { throw new Error('oops') }", 'threw Error: oops at bot.mjs:1'],
  ["() => ({ type: 'play', cardId: 'x' })", 'made an illegal move: card-not-in-hand'],
  ['async () => {}', 'returned undefined, which is no move'],
  ['() => { for (;;); }', 'took more than 1 s'],
  ['() => process.exit(3)', 'crashed'],
])('rules against the bot %s', async (body, reason) => {
  const result = await arena('gwent', 'random', bot(body), '--matches', '2', '--move-seconds', '1');
  expect(result).toMatchObject({ wins: [2, 0], forfeits: [0, 2] });
  expect(result.firstForfeits[1]).toEqual({
    match: 2,
    contestant: 1,
    reason: expect.stringContaining(reason),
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
