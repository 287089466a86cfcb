// How well the computer that every game gets plays the examples. An argument picks rows by name.
// It exits 1 if a target is missed. `won` counts first place alone, and `sharedFirst` a tie for it.
import { Piscina } from 'piscina';
import ticTacToe from '../examples/tic-tac-toe.js';
import { openPositions } from '../test/support/perfect-play.mjs';
import { latencies, median, rounded } from './figures.mjs';

/** Not one that was used for tuning. */
const SEED = process.env.SEED ?? 'held-out';
const MOST_MS = 200;

const matches = (id, opponent, count) => ({
  name: `${id} against ${opponent}`,
  job: 'playMatch',
  tasks: Array.from({ length: count }, () => ({ id, opponent })),
});
const neverLoses = { target: 'never loses', isMet: ({ lost = 0 }) => lost === 0 };

const ROWS = [
  { ...matches('tic-tac-toe', 'random', 200), ...neverLoses },
  { ...matches('tic-tac-toe', 'perfect', 200), ...neverLoses },
  {
    name: 'tic-tac-toe in every position',
    job: 'tryPosition',
    tasks: openPositions(ticTacToe).map((state) => ({ id: 'tic-tac-toe', state })),
    target: 'always a best move',
    isMet: ({ worse = 0 }) => worse === 0,
  },
  {
    ...matches('four-in-a-row', 'random', 200),
    target: 'wins 99%',
    isMet: ({ won = 0 }, count) => won >= 0.99 * count,
  },
  {
    ...matches('four-in-a-row', 'boardgame.io', 100),
    target: 'wins 60% of decided matches',
    isMet: ({ won = 0, lost = 0 }) => won / (won + lost) >= 0.6,
  },
  matches('four-in-a-row', 'basic', 20),
  matches('liars-dice', 'basic', 20),
  {
    ...matches('hearts', 'random', 200),
    target: 'comes first in 60%, alone or level with others',
    isMet: ({ won = 0, sharedFirst = 0 }, count) => won + sharedFirst >= 0.6 * count,
  },
];

const pool = new Piscina({
  filename: new URL('own-games.worker.mjs', import.meta.url).href,
  minThreads: 2,
  maxThreads: 2,
});

function timesOf(choices) {
  const times = choices.map(({ ms }) => ms);
  const mean = rounded(times.reduce((sum, ms) => sum + ms) / times.length);
  return { ...latencies(times), mean };
}

for (const { name, job, tasks, target, isMet } of ROWS) {
  if (!name.includes(process.argv[2] ?? '')) continue;
  const results = await Promise.all(
    tasks.map((task, number) => pool.run({ ...task, seed: SEED, number }, { name: job })),
  );
  const outcomes = {};
  for (const { outcome } of results) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  const figures = { ...outcomes, expertMs: timesOf(results.flatMap(({ expert }) => expert)) };
  const peer = results.flatMap(({ other }) => other).filter(({ iterations }) => iterations);
  if (peer.length > 0) {
    figures.peerMs = timesOf(peer);
    figures.peerIterations = median(peer.map(({ iterations }) => iterations));
  }

  console.log(name, JSON.stringify(figures));
  if (target) judge(target, isMet(outcomes, tasks.length));
  judge(`${MOST_MS} ms a move or less`, figures.expertMs.max <= MOST_MS);
}
await pool.destroy();

function judge(target, isMet) {
  console.log(`  ${isMet ? 'met' : 'MISSED'}: ${target}`);
  if (!isMet) process.exitCode = 1;
}
