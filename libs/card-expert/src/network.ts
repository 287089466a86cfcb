/** A layer's biases, and then a row of weights for each of its inputs. */
export interface Layer {
  readonly width: number;
  readonly weights: Float64Array;
}

/** Stored weights are whole numbers, in parts of this size. */
export const WEIGHT_STEP = 1 / 256;

/** Reads layers as they are stored: each is its width, and then its weights. */
export function layersFrom(stored: readonly (readonly number[])[]): Layer[] {
  return stored.map(([width = 0, ...steps]) => ({
    width,
    weights: Float64Array.from(steps, (count) => count * WEIGHT_STEP),
  }));
}

/** Rows of a matrix, each with a factor, which are gathered so as to be added up in one go. */
export class RowSum {
  private readonly starts: Int32Array;
  private readonly factors: Float64Array;
  private count = 0;

  constructor(mostRows: number) {
    this.starts = new Int32Array(mostRows);
    this.factors = new Float64Array(mostRows);
  }

  /** `start` is the place in the matrix where the row begins. */
  include(start: number, factor: number): void {
    this.starts[this.count] = start;
    this.factors[this.count++] = factor;
  }

  /**
   * Adds the rows to `sums`, whose length is a multiple of 8, and forgets them. Eight columns at a
   * time stay in registers, which is several times as fast as the plain loop.
   */
  addTo(sums: Float64Array, matrix: Float64Array): void {
    const { starts, factors, count } = this;
    for (let column = 0; column < sums.length; column += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let row = 0; row < count; row++) {
        const at = (starts[row] ?? 0) + column;
        const factor = factors[row] ?? 0;
        a += factor * (matrix[at] ?? 0);
        b += factor * (matrix[at + 1] ?? 0);
        c += factor * (matrix[at + 2] ?? 0);
        d += factor * (matrix[at + 3] ?? 0);
        e += factor * (matrix[at + 4] ?? 0);
        f += factor * (matrix[at + 5] ?? 0);
        g += factor * (matrix[at + 6] ?? 0);
        h += factor * (matrix[at + 7] ?? 0);
      }
      sums[column] = a + (sums[column] ?? 0);
      sums[column + 1] = b + (sums[column + 1] ?? 0);
      sums[column + 2] = c + (sums[column + 2] ?? 0);
      sums[column + 3] = d + (sums[column + 3] ?? 0);
      sums[column + 4] = e + (sums[column + 4] ?? 0);
      sums[column + 5] = f + (sums[column + 5] ?? 0);
      sums[column + 6] = g + (sums[column + 6] ?? 0);
      sums[column + 7] = h + (sums[column + 7] ?? 0);
    }
    this.count = 0;
  }
}

/**
 * A small neural network, with rectified hidden units and a chance from 0 to 1 at each output.
 * A search asks about positions that are much alike, so the first layer is kept from one question
 * to the next, and only the inputs that differ are added again.
 */
export class Network {
  /** What each layer's units summed to for the last question. */
  readonly sums: readonly Float64Array[];
  private readonly inputs: Float64Array;
  private readonly rows: RowSum;

  constructor(private readonly layers: readonly Layer[]) {
    this.sums = layers.map(({ width, weights }) => weights.slice(0, width));
    const heights = layers.map(({ width, weights }) => weights.length / width);
    this.inputs = new Float64Array((heights[0] ?? 1) - 1);
    this.rows = new RowSum(Math.max(0, ...heights));
  }

  /** Runs the network, after which `output` gives its answers. */
  ask(inputs: readonly number[]): this {
    if (inputs.length !== this.inputs.length) {
      throw new RangeError(`The network has ${this.inputs.length} inputs, not ${inputs.length}.`);
    }
    let below: Float64Array | undefined;
    for (let depth = 0; depth < this.layers.length; depth++) {
      const layer = this.layers[depth];
      const sums = this.sums[depth];
      if (!layer || !sums) break;
      if (below) this.includeActive(below, sums.fill(0).length);
      else this.includeChanged(inputs, sums.length);
      this.rows.addTo(sums, layer.weights);
      below = sums;
    }
    return this;
  }

  output(index: number): number {
    return 1 / (1 + Math.exp(-(this.sums.at(-1)?.[index] ?? 0)));
  }

  private includeChanged(inputs: readonly number[], width: number): void {
    const { rows, inputs: before } = this;
    for (let input = 0; input < before.length; input++) {
      const value = inputs[input] ?? 0;
      const change = value - (before[input] ?? 0);
      if (change === 0) continue;
      before[input] = value;
      rows.include((input + 1) * width, change);
    }
  }

  private includeActive(below: Float64Array, width: number): void {
    const { rows } = this;
    rows.include(0, 1);
    for (let unit = 0; unit < below.length; unit++) {
      const value = below[unit] ?? 0;
      if (value > 0) rows.include((unit + 1) * width, value);
    }
  }
}
