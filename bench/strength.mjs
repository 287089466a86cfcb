// The experts' results, on a seed that was not used for tuning. An argument picks rows by name.
import { readdirSync } from 'node:fs';
import { gemfall } from '../test/support/processes.mjs';
import { latencies } from './figures.mjs';
import { expertAgainst, interval } from './full-gwent-duel.mjs';

const MOST_MS = 300;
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

const isPicked = (name) => name.includes(process.argv[2] ?? '');

for (const [name, matches, args, env] of ROWS.filter(([name]) => isPicked(name))) {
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

// An arena keeps one pair of decks, and these matches go through all of them.
for (const level of ['basic', 'random'].filter((level) => isPicked(`gwent-full ${level}`))) {
  const { times, ...tally } = expertAgainst(level, 400, 'held-out-4');
  const figures = { interval95: interval(tally.wins, tally.matches), cpuMs: latencies(times) };
  // With their places in the run, because a process's first moves also pay for compiling the code.
  const slowMoves = [...times.entries()].filter(([, ms]) => ms > MOST_MS);
  console.log(`gwent-full ${level}`, JSON.stringify({ ...tally, ...figures, slowMoves }));
}
