// Trains the network of one Gwent's expert from nothing, and writes its weights into the source.
// Usage: node bench/train-expert.mjs gwent|gwent-full [MATCHES]
import { writeFileSync } from 'node:fs';
import { OUTPUT, WEIGHT_STEP } from '#card-expert';
import { fastRandom, pick } from '#match';
import { Learner, newLayers } from './training/learner.mjs';
import { spar } from './training/self-play.mjs';

const HIDDEN = [64, 24];
const REPORTS = 10;

const [id, given] = process.argv.slice(2);
if (!['gwent', 'gwent-full'].includes(id)) throw new Error('Name the game: gwent or gwent-full.');
const { dealer, MATCHES, OPPONENTS } = await import(`./training/${id}.mjs`);
const matches = Number(given ?? MATCHES);
const random = fastRandom(1);
const deal = dealer(random);
const kinds = Object.entries(OPPONENTS).flatMap(([kind, count]) => Array(count).fill(kind));

const first = deal();
const inputs = first.game.describerFor(0).describe(first.start).length;
const layers = newLayers([inputs, ...HIDDEN, OUTPUT.count], random);
const learner = new Learner(layers, random);

let results = [];
for (let match = 1; match <= matches; match++) {
  // It explores less, and learns in smaller steps, as it gets better.
  const left = 1 - match / matches;
  const { game, start } = deal();
  const kind = pick(random, kinds);
  const heat = 0.02 + 0.08 * left ** 2;
  const { examples, isWon } = spar({ game: { ...game, layers }, start }, kind, heat, random);
  learner.learn(examples, 0.0001 + 0.0019 * left ** 1.5);
  results.push({ kind, isWon });
  if (match % Math.ceil(matches / REPORTS) > 0) continue;
  const shares = ['beginner', 'careful'].map((opponent) => {
    const played = results.filter((result) => result.kind === opponent);
    const won = played.filter((result) => result.isWon);
    return `${((100 * won.length) / played.length).toFixed(1)}% against the ${opponent} player`;
  });
  console.log(`After ${match} matches it wins ${shares.join(' and ')}.`);
  results = [];
}

const stored = learner.mean.map(({ width, weights }) => [
  width,
  ...Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP)),
]);
writeFileSync(
  new URL(`../libs/${id}/src/levels/weights.generated.ts`, import.meta.url),
  `// Written by bench/train-expert.mjs, for layersFrom to read.\nexport const WEIGHTS: readonly (readonly number[])[] = ${JSON.stringify(stored)};\n`,
);
