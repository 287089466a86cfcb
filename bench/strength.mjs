// The experts' results, on a seed that was not used for tuning. An argument picks rows by name.
import { readdirSync } from 'node:fs';
import { gemfall } from '../test/support/processes.mjs';

const FLAT = 'examples/arena-bot.mjs';
// A busy machine must not make anyone forfeit.
const FLAGS = ['--json', '--move-seconds', '3600'];
const rpsls = (opponent) => ['rpsls', 'expert', opponent, '--option', 'rounds=200'];

const ROWS = [
  ['gwent basic', 1000, ['gwent', 'expert', 'basic']],
  ['gwent random', 1000, ['gwent', 'expert', 'random']],
  ['gwent flat, same playouts', 1000, ['gwent', 'expert', FLAT], { PLAYOUTS: '400' }],
  ...readdirSync('bench/rpsls-bots').map((file) => [
    `rpsls ${file}`,
    1000,
    rpsls(`bench/rpsls-bots/${file}`),
  ]),
  ['rpsls uniform', 1000, rpsls('random')],
  ['gwent basic, swarm', 100, ['gwent', 'expert', 'basic', '--deck', 'swarm']],
  ['gwent basic, tempest', 100, ['gwent', 'expert', 'basic', '--deck', 'tempest']],
];

for (const [name, matches, args, env] of ROWS.filter(([name]) =>
  name.includes(process.argv[2] ?? ''),
)) {
  const { code, stdout, stderr } = await gemfall(
    ['arena', ...args, '--matches', `${matches}`, '--seed', 'held-out-2', ...FLAGS],
    { env },
  );
  if (code !== 0) throw new Error(stderr);
  const { wins, draws, interval95, msPerMove, forfeits } = JSON.parse(stdout);
  console.log(
    name,
    JSON.stringify({ matches, wins, draws, interval95: interval95[0], msPerMove, forfeits }),
  );
}
