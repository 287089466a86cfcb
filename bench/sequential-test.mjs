// How soon the arena's `--until-decided` stops, and how often it is wrong, on simulated matches.
import { SequentialTest } from '../dist/apps/cli/src/arena/sequential-test.js';
import { fastRandom, fraction } from '../dist/libs/match/src/index.js';

const RUNS = 2000;
const MOST_MATCHES = 10_000;
const random = fastRandom(2024);

function run(share) {
  const test = new SequentialTest();
  const firstWins = () => fraction(random) < share;
  let matches = 0;
  for (; matches < MOST_MATCHES && test.stronger === null; matches += 2)
    test.add(Number(firstWins()) + Number(firstWins()) - 1);
  return { matches, stronger: test.stronger };
}

for (const share of [0.5, 0.52, 0.55, 0.6, 0.75]) {
  const runs = Array.from({ length: RUNS }, () => run(share));
  const [first, second, undecided] = [0, 1, null].map(
    (verdict) => runs.filter(({ stronger }) => stronger === verdict).length,
  );
  const medianMatches = runs.map(({ matches }) => matches).sort((a, b) => a - b)[RUNS / 2];
  console.log(JSON.stringify({ share, first, second, undecided, medianMatches }));
}
