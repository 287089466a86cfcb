import { fastRandom, fraction } from '#match';
import { layersFrom, Network } from './network.js';

const random = fastRandom(1);
const anyStep = () => Math.round(400 * fraction(random)) - 200;
const stored = [
  [16, ...Array.from({ length: 16 * (5 + 1) }, anyStep)],
  [8, ...Array.from({ length: 8 * (16 + 1) }, anyStep)],
];

/** The textbook sums, from the weights as they are stored. */
function byHand(inputs) {
  const through = ([width, ...steps], values) =>
    Array.from({ length: width }, (_, unit) =>
      [1, ...values].reduce(
        (sum, value, row) => sum + (value * steps[row * width + unit]) / 256,
        0,
      ),
    );
  const hidden = through(stored[0], inputs).map((sum) => Math.max(0, sum));
  return through(stored[1], hidden).map((sum) => 1 / (1 + Math.exp(-sum)));
}

it('answers each question as if it were the first, however many inputs have changed', () => {
  const network = new Network(layersFrom(stored));
  const inputs = [0, 0, 0, 0, 0];
  for (let question = 0; question < 200; question++) {
    network.ask(inputs);
    byHand(inputs).forEach((chance, place) => expect(network.output(place)).toBeCloseTo(chance, 9));
    for (const place of inputs.keys()) if (fraction(random) < 0.4) inputs[place] = anyStep() / 100;
  }
});

it('refuses inputs that its weights were not trained for', () => {
  expect(() => new Network(layersFrom(stored)).ask([1, 2, 3])).toThrow('has 5 inputs, not 3');
});
