import type { ForwardModel, Seat } from '#match';
import { Budget, type Limits } from './budget.js';
import { ImaginedMatch, UNDECIDED } from './imagined-match.js';
import type { Choice } from './search.js';

/** What a game knows of good play. Both may read a whole imagined state, and draw no chance. */
export interface Guide<State, M extends object> {
  /** The legal move that a seat makes in a playout. */
  policy(state: State, seat: Seat): M;
  /** What a state is worth to the searcher, from 0 to 1, or null to play on. */
  evaluate(state: State): number | null;
}

/** In wins. It keeps a few lucky playouts from overturning the game's own advice. */
const HEAD_START = 0.3;

interface Candidate<M> {
  readonly move: M;
  reward: number;
}

/**
 * The search for a game that brings a guide, and whose moves cost too much to grow a tree. It is
 * sequential halving (Karnin, Koren and Somekh, 2013): the moves are played out, the worse half is
 * dropped, and so on. All meet the same imagined states, so luck cancels out after few playouts.
 * Each move must be legal in every imagined state. The first is the favourite.
 */
export function guidedSearch<State, M extends object>(
  model: ForwardModel<State, M>,
  guide: Guide<State, M>,
  { seat, legalMoves }: Choice<M>,
  limits: Limits,
): M {
  const budget = new Budget(limits);

  const playOut = (start: State, move: M): number => {
    const match = new ImaginedMatch(model, budget, start);
    match.play(seat, move);
    for (;;) {
      const worth = guide.evaluate(match.state);
      if (worth !== null) return worth;
      const [next] = match.toMove();
      if (next === undefined || budget.isOverdue()) return match.rewards()[seat] ?? UNDECIDED;
      match.play(next, guide.policy(match.state, next));
    }
  };

  let candidates = legalMoves.map((move, place): Candidate<M> => ({
    move,
    reward: place === 0 ? HEAD_START : 0,
  }));
  const stages = Math.ceil(Math.log2(candidates.length));
  for (let stage = 1; stage <= stages; stage++) {
    while (budget.used() < stage / stages) {
      const start = model.imagine();
      const rewards = candidates.map(({ move }) => playOut(start, move));
      // Playouts that the clock cut short say nothing about their moves.
      if (budget.isOverdue()) break;
      candidates.forEach((candidate, index) => (candidate.reward += rewards[index] ?? 0));
    }
    candidates.sort((one, other) => other.reward - one.reward);
    candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
  }
  const [best] = candidates;
  if (!best) throw new RangeError('There is no move to choose.');
  return best.move;
}
