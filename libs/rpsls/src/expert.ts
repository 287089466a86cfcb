import { type Level, otherSeat, pick } from '#two-seats';
import type { RpslsMove, RpslsOptions, RpslsView } from './schemas.js';
import { clash, SHAPES } from './shapes.js';

/** One round, as indexes into SHAPES. */
interface Exchange {
  readonly own: number;
  readonly their: number;
}

/** What a throw gains against another: 1, 0 or -1. */
const PAYOFFS = SHAPES.map((own) =>
  SHAPES.map((their) => [1, -1][clash(own, their).winner ?? 2] ?? 0),
);
const payoff = (own: number, their: number): number => PAYOFFS[own]?.[their] ?? 0;

/** A predictor is followed only once it would have won this many more rounds than it lost. */
const LEAST_LEAD = 2;
/** Old successes fade, so that a change of style is noticed. */
const MEMORY = 0.99;

/** Guesses that the opponent will throw what it threw before in the same circumstances. */
class Predictor {
  /** How it would have done, had it been followed all along. */
  score = 0;
  private readonly counts = new Map<number, number[]>();

  constructor(
    /** Boils the rounds before one down to a number. */
    private readonly circumstances: (history: readonly Exchange[], round: number) => number,
    private readonly retention = 1,
  ) {}

  /** The throw that does best against its guess, or null if it has no guess. */
  answer(history: readonly Exchange[], round: number): number | null {
    const counts = this.counts.get(this.circumstances(history, round));
    if (!counts) return null;
    const gains = SHAPES.map((_, own) =>
      counts.reduce((sum, count, their) => sum + count * payoff(own, their), 0),
    );
    return gains.indexOf(Math.max(...gains));
  }

  learn(history: readonly Exchange[], round: number, thrown: number): void {
    const answer = this.answer(history, round);
    this.score = this.score * MEMORY + (answer === null ? 0 : payoff(answer, thrown));
    const key = this.circumstances(history, round);
    const counts = this.counts.get(key);
    this.counts.set(
      key,
      SHAPES.map((_, shape) => (counts?.[shape] ?? 0) * this.retention + Number(shape === thrown)),
    );
  }
}

/** The last so many throws of these sides, as the digits of a number. */
function last(
  length: number,
  ...sides: (keyof Exchange)[]
): (history: readonly Exchange[], round: number) => number {
  return (history, round) => {
    let key = 0;
    for (let back = 1; back <= length; back++) {
      for (const side of sides) key = key * 6 + (history[round - back]?.[side] ?? 5);
    }
    return key;
  };
}

/** Frequencies, repeated sequences, and reactions to our own throws. The simpler come first. */
const predictors = (): Predictor[] => [
  new Predictor(last(0)),
  new Predictor(last(0), 0.8),
  ...[1, 2, 3].map((length) => new Predictor(last(length, 'their'), 0.9)),
  new Predictor(last(1, 'own'), 0.9),
  new Predictor(last(1, 'own', 'their'), 0.9),
];

/** Follows whichever predictor is doing best, and throws uniformly when none is ahead. */
export const expert: Level<RpslsOptions, RpslsView, RpslsMove> = {
  description: 'Looks for patterns in your earlier throws.',

  choose({ seat, view, legalMoves }, random) {
    const history = view.rounds.map(({ shapes }) => ({
      own: SHAPES.indexOf(shapes[seat]),
      their: SHAPES.indexOf(shapes[otherSeat(seat)]),
    }));
    let best = { score: LEAST_LEAD, shape: pick(random, SHAPES) };
    for (const predictor of predictors()) {
      history.forEach(({ their }, round) => predictor.learn(history, round, their));
      const shape = SHAPES[predictor.answer(history, history.length) ?? -1];
      if (shape && predictor.score > best.score) best = { score: predictor.score, shape };
    }
    return pick(
      random,
      legalMoves.filter(({ shape }) => shape === best.shape),
    );
  },
};
