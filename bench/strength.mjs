// The experts' results, on a seed that was not used for tuning. An argument picks rows by name.
// RELEASED names the folder of a built checkout of another commit, whose expert is then played too.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gwent } from '#gwent';
import { gwentFull } from '#gwent-full';
import { gemfall } from '../test/support/processes.mjs';
import { latencies, rounded } from './figures.mjs';
import { expertAgainst, interval } from './gwent-duel.mjs';

const isPicked = ([name]) => name.includes(process.argv[2] ?? '');

async function releasedExpert({ id }) {
  const file = resolve(process.env.RELEASED, `dist/libs/${id}/src/index.js`);
  const exported = Object.values(await import(pathToFileURL(file)));
  return exported.find((game) => game.id === id).levels.expert;
}

const DUELS = [
  ['gwent basic standard', 400, gwent, gwent.levels.basic],
  ['gwent basic swarm', 100, gwent, gwent.levels.basic, { decks: ['swarm', 'swarm'] }],
  ['gwent basic tempest', 100, gwent, gwent.levels.basic, { decks: ['tempest', 'tempest'] }],
  ['gwent-full basic', 400, gwentFull, gwentFull.levels.basic],
];
for (const game of process.env.RELEASED ? [gwent, gwentFull] : []) {
  DUELS.push([`${game.id} released`, 400, game, await releasedExpert(game)]);
}

for (const [name, matches, game, level, options] of DUELS.filter(isPicked)) {
  const { times, ...tally } = expertAgainst(game, level, matches, `held-out-6/${name}`, options);
  const cpuMs = times.map((all) => {
    const mean = all.reduce((sum, ms) => sum + ms) / all.length;
    return { mean: rounded(mean), ...latencies(all) };
  });
  console.log(name, JSON.stringify({ ...tally, interval95: interval(tally.wins, matches), cpuMs }));
}

// Bots in files play in the arena. A busy machine must not make any of them forfeit.
const FLAGS = ['--seed', 'held-out-2', '--json', '--move-seconds', '3600'];
const rpsls = (opponent) => ['rpsls', 'expert', opponent, '--option', 'rounds=200'];
const RUNS = [
  ['gwent flat', 100, ['gwent', 'expert', 'examples/arena-bot.mjs'], { PLAYOUTS: '400' }],
  ...readdirSync('bench/rpsls-bots').map((file) => [
    `rpsls ${file}`,
    1000,
    rpsls(`bench/rpsls-bots/${file}`),
  ]),
  ['rpsls uniform', 1000, rpsls('random')],
];

for (const [name, matches, args, env] of RUNS.filter(isPicked)) {
  const { code, stdout, stderr } = await gemfall(
    ['arena', ...args, '--matches', `${matches}`, ...FLAGS],
    { env },
  );
  if (code !== 0) throw new Error(stderr);
  const { wins, draws, interval95, msPerMove, forfeits } = JSON.parse(stdout);
  console.log(
    name,
    JSON.stringify({ matches, wins, draws, interval95: interval95[0], msPerMove, forfeits }),
  );
}
