// The scripts that train the experts, on far fewer matches than a real run.
import { Network } from '#card-expert';
import { fastRandom } from '#match';
import * as full from '../bench/training/gwent-full.mjs';
import * as quick from '../bench/training/gwent.mjs';
import { Learner, newLayers } from '../bench/training/learner.mjs';
import { spar } from '../bench/training/self-play.mjs';

it('learns what no single layer can: whether two inputs differ', () => {
  const random = fastRandom(1);
  const layers = newLayers([2, 16, 8, 8], random);
  const learner = new Learner(layers, random);
  const cases = [0, 1].flatMap((one) => [0, 1].map((other) => [one, other]));
  const examples = cases.map((features) => ({ features, lessons: [features[0] ^ features[1], 1] }));
  for (let count = 0; count < 4000; count++) learner.learn(examples, 0.02);
  const answers = cases.map((features) => new Network(layers).ask(features).output(0));
  expect(answers.map((chance) => Math.round(10 * chance))).toEqual([0, 10, 10, 0]);
});

it.each([
  ['gwent', quick],
  ['gwent-full', full],
])('gets lessons that are chances from matches of %s against each opponent', (_id, tables) => {
  const random = fastRandom(1);
  const deal = tables.dealer(random);
  for (const kind of Object.keys(tables.OPPONENTS)) {
    const { examples } = spar(deal(), kind, 0.05, random);
    expect(examples.length).toBeGreaterThan(5);
    for (const { features, lessons } of examples) {
      expect(features.every(Number.isFinite)).toBe(true);
      expect(lessons.every((value) => value > -1e-6 && value < 1 + 1e-6)).toBe(true);
    }
  }
});
