import { inverse, Matrix } from 'ml-matrix';
import type { Pair } from '#two-seats';
import { type Sample, Z_95 } from './interval.js';

/** 400 points stand for odds of 10 to 1. */
const POINTS_PER_LOGIT = 400 / Math.LN10;
const MOST_STEPS = 1000;

/** How the first of two contestants scored against the second. */
export interface Meeting extends Sample {
  readonly places: Pair<number>;
}

export interface Elo {
  readonly elo: number;
  readonly interval95: Pair<number>;
}

/** The Bradley–Terry model, fitted to one meeting for every pair, of which some may be empty. */
export class EloFit {
  private readonly meetings: readonly Meeting[];
  private readonly best: Matrix;

  constructor(
    private readonly count: number,
    played: readonly Meeting[],
  ) {
    // Each contestant gets one imagined draw, spread over its opponents, so a sweep stays finite.
    const imagined = 1 / (count - 1);
    this.meetings = played.map(({ places, share, size }) => ({
      places,
      share: (share * size + imagined / 2) / (size + imagined),
      size: size + imagined,
    }));
    this.best = this.walk(Matrix.zeros(count, 1), ({ gradient }) => gradient);
  }

  /** Against the mean of the field. */
  rating(place: number): Elo {
    return this.eloOf(Matrix.zeros(this.count, 1).set(place, 0, 1));
  }

  difference([one, other]: Pair<number>): Elo {
    return this.eloOf(Matrix.zeros(this.count, 1).set(one, 0, 1).set(other, 0, -1));
  }

  /**
   * A weighted sum of strengths, with its profile-likelihood interval, by the method of Venzon and
   * Moolgavkar. An interval of equal halves would make a clean sweep look doubtful.
   */
  private eloOf(weights: Matrix): Elo {
    const least = likelihoodAt(this.best, this.meetings).log - Z_95 ** 2 / 2;
    const edge = (direction: number): Matrix =>
      this.walk(this.best, ({ log, gradient, covariance }) => {
        const spread = (vector: Matrix): number => vector.dot(covariance.mmul(vector));
        const room = Math.max(0, 2 * (log - least) + spread(gradient));
        return Matrix.mul(weights, direction * Math.sqrt(room / spread(weights))).add(gradient);
      });
    // Adding 0 turns -0 into 0.
    const points = (strengths: Matrix): number =>
      Math.round(weights.dot(strengths) * POINTS_PER_LOGIT) + 0;
    return { elo: points(this.best), interval95: [points(edge(-1)), points(edge(1))] };
  }

  /** Newton's method, in steps of at most one logit, since a full step can overshoot. */
  private walk(from: Matrix, pull: (here: Likelihood) => Matrix): Matrix {
    const strengths = from.clone();
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const here = likelihoodAt(strengths, this.meetings);
      const step = here.covariance.mmul(pull(here));
      const length = step.norm('frobenius');
      strengths.add(step.div(Math.max(1, length)));
      if (length < 1e-5) break;
    }
    return strengths;
  }
}

/** How well a column of strengths, in logits, explains the meetings. */
interface Likelihood {
  readonly log: number;
  readonly gradient: Matrix;
  /** The inverse of its curvature. */
  readonly covariance: Matrix;
}

function likelihoodAt(strengths: Matrix, meetings: readonly Meeting[]): Likelihood {
  const count = strengths.rows;
  const gradient = Matrix.zeros(count, 1);
  const information = Matrix.zeros(count, count);
  let log = 0;
  for (const { places, share, size } of meetings) {
    const [one, other] = places;
    const lead = strengths.get(one, 0) - strengths.get(other, 0);
    const expected = 1 / (1 + Math.exp(-lead));
    log += size * (Math.log(expected) - (1 - share) * lead);
    const surprise = size * (share - expected);
    const weight = size * expected * (1 - expected);
    gradient.set(one, 0, gradient.get(one, 0) + surprise);
    gradient.set(other, 0, gradient.get(other, 0) - surprise);
    information.set(one, other, -weight).set(other, one, -weight);
    for (const place of places)
      information.set(place, place, information.get(place, place) + weight);
  }
  // Only differences are known, so the matrix is singular. This inverts it with the mean held at 0.
  return { log, gradient, covariance: inverse(information.add(1 / count)).sub(1 / count) };
}
