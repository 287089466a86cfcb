// Fits a network to examples by gradient descent: cross-entropy, Adam, and a pool of recent examples.
import { below, fraction } from '#match';
import { Network, RowSum } from '#card-expert';

const POOL = 150_000;
const BATCH = 200;
/** How often an example is learned from, on average. */
const USES = 2;

/** Layers of these widths, the first being the inputs, with small random weights. */
export function newLayers([inputs, ...widths], random) {
  return widths.map((width, depth) => {
    const from = widths[depth - 1] ?? inputs;
    const reach = Math.sqrt((depth === widths.length - 1 ? 0.3 : 3) / from);
    const weight = (_, place) => (place < width ? 0.05 : (2 * fraction(random) - 1) * reach);
    return { width, weights: Float64Array.from({ length: (from + 1) * width }, weight) };
  });
}

export class Learner {
  pool = [];
  added = 0;
  steps = 0;

  constructor(layers, random) {
    this.layers = layers;
    this.random = random;
    const zeros = () => layers.map(({ weights }) => new Float64Array(weights.length));
    [this.slopes, this.momenta, this.energies] = [zeros(), zeros(), zeros()];
    // For each layer and each example of a batch: what went in, after a 1 for the biases, and the
    // error of what came out.
    this.values = layers.map(
      ({ width, weights }) => new Float64Array((BATCH * weights.length) / width),
    );
    this.errors = layers.map(({ width }) => new Float64Array(BATCH * width));
    this.rows = new RowSum(BATCH);
    /** A running mean of the weights, which is free of the noise in the last few steps. */
    this.mean = layers.map(({ width, weights }) => ({ width, weights: weights.slice() }));
    this.inputs = [];
  }

  /** An example has `features`, and `lessons`: for each output a target and then its weight. */
  learn(examples, rate) {
    for (const example of examples) this.pool[this.added++ % POOL] = example;
    while ((this.steps + 1) * BATCH <= this.added * USES) {
      const network = new Network(this.layers);
      for (let place = 0; place < BATCH; place++) {
        this.trace(network, this.pool[below(this.random, this.pool.length)], place);
      }
      this.steps++;
      for (let depth = 0; depth < this.layers.length; depth++) {
        this.differentiate(depth);
        this.descend(depth, rate);
      }
    }
  }

  /** Runs one example, and passes its error back down the layers. */
  trace(network, { features, lessons }, place) {
    const { layers, errors, values, inputs } = this;
    const first = values[0];
    first[place] = 1;
    for (let input = 0; input < features.length; input++) {
      first[(input + 1) * BATCH + place] = inputs[input] = features[input];
    }
    network.ask(inputs);
    const top = errors.at(-1);
    const outputs = layers.at(-1).width;
    for (let output = 0; 2 * output < lessons.length; output++) {
      const error = network.output(output) - lessons[2 * output];
      top[place * outputs + output] = error * lessons[2 * output + 1];
    }
    for (let depth = layers.length - 1; depth > 0; depth--) {
      const { width, weights } = layers[depth];
      const sums = network.sums[depth - 1];
      const [own, error, passed] = [values[depth], errors[depth], errors[depth - 1]];
      own[place] = 1;
      for (let input = 0; input < sums.length; input++) {
        let sum = 0;
        if (sums[input] > 0) {
          const [row, at] = [(input + 1) * width, place * width];
          for (let unit = 0; unit < width; unit++) sum += weights[row + unit] * error[at + unit];
        }
        own[(input + 1) * BATCH + place] = Math.max(0, sums[input]);
        passed[place * sums.length + input] = sum;
      }
    }
  }

  /** A weight's slope is its input times its unit's error, summed over the batch. */
  differentiate(depth) {
    const { width } = this.layers[depth];
    const [values, slopes, { rows }] = [this.values[depth], this.slopes[depth], this];
    for (let input = 0; input * width < slopes.length; input++) {
      for (let place = 0; place < BATCH; place++) {
        const value = values[input * BATCH + place];
        if (value !== 0) rows.include(place * width, value);
      }
      rows.addTo(slopes.subarray(input * width, (input + 1) * width), this.errors[depth]);
    }
  }

  /** One step of Adam, with a little decay of the weights. */
  descend(depth, rate) {
    const { weights } = this.layers[depth];
    const [slopes, momenta, energies] = [this.slopes, this.momenta, this.energies].map(
      (all) => all[depth],
    );
    const mean = this.mean[depth].weights;
    const size = rate * Math.sqrt(1 - 0.998 ** this.steps) * Math.min(1, this.steps / 30);
    for (let place = 0; place < weights.length; place++) {
      const slope = slopes[place];
      momenta[place] += 0.1 * (slope - momenta[place]);
      energies[place] += 0.002 * (slope * slope - energies[place]);
      weights[place] -=
        (size * momenta[place]) / (Math.sqrt(energies[place]) + 1e-4) +
        size * 0.01 * weights[place];
      mean[place] += 0.003 * (weights[place] - mean[place]);
      slopes[place] = 0;
    }
  }
}
