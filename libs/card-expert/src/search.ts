import { Budget, type Limits } from '#search';
import { fastRandom, otherSeat, type Random, type Seat } from '#two-seats';
import type { CardGame, Habit, Position } from './card-game.js';
import { opponents, redealt } from './imagine.js';
import { Judge } from './judge.js';

/** How hard the expert thinks. A step is one move that is tried. */
export interface Effort extends Limits {
  /** The most turns of its own in a playout, while the opponent has not passed. */
  readonly turns: number;
}

/** A first impression of a move is the mean over so many imagined positions. */
const LOOKS = 3;
/** Only so many moves are played out, and none whose odds look under half the best one's. */
const SHORTLIST = 4;
const LEAST_ODDS = 0.5;
/** In playouts. It keeps a few lucky ones from overturning the first impression. */
const WEIGHT_OF_IMPRESSION = 3;
/** The share of a playout's worth that each turn leaves to the later ones, which hold more luck. */
const PATIENCE = 0.75;

interface Candidate<M> {
  readonly move: M;
  impression: number;
  /** The sum of its playouts. */
  total: number;
}

/** The judge is never taken to be surer than this, so a match that looks decided is still searched. */
const DOUBT = 0.02;

function odds({ impression }: Candidate<unknown>): number {
  return (impression + DOUBT) / (1 - impression + DOUBT);
}

/**
 * The expert's move. The judge makes a shortlist, which is then narrowed by sequential halving
 * (Karnin, Koren and Somekh, 2013): the moves are played out, the worse half is dropped, and so on.
 * All meet the same imagined hands and opponents, so luck cancels out after few playouts.
 * `imagine` deals a position that fits the seat's view, and is all that is known of the match.
 */
export function expertMove<State extends Position, M>(
  game: CardGame<State, M>,
  { seat, legalMoves }: { readonly seat: Seat; readonly legalMoves: readonly M[] },
  imagine: (random: Random) => State,
  random: Random,
  effort: Effort,
): M {
  const search = new Search(game, seat, () => imagine(random), random, effort);
  const [best] = search.narrow(search.shortlist(legalMoves));
  if (!best) throw new RangeError('There is no move to choose.');
  return best.move;
}

class Search<State extends Position, M> {
  private readonly budget: Budget;
  private readonly judge: Judge<State, M>;
  private readonly root: State;

  constructor(
    private readonly game: CardGame<State, M>,
    private readonly seat: Seat,
    private readonly imagine: () => State,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.budget = new Budget(effort);
    this.judge = new Judge(game, seat);
    this.root = imagine();
  }

  /** The moves that are worth playing out, best first. */
  shortlist(legalMoves: readonly M[]): Candidate<M>[] {
    const { game, seat, judge, budget, random, root } = this;
    const candidates = game
      .distinct(legalMoves, root, seat)
      .map((move) => ({ move, impression: 0, total: 0 }));
    if (candidates.length === 1) return candidates;
    // Before round 1 all depends on the draw, so the whole budget goes into first impressions.
    const isOpening = root.round === 0;
    let looks = 0;
    do {
      const [state, luck] = [this.imagine(), random.word()];
      looks++;
      for (const one of candidates) {
        const worth = judge.worth(game.play(state, seat, one.move, fastRandom(luck)));
        one.impression += (worth - one.impression) / looks;
      }
      budget.charge(candidates.length + 1);
    } while ((isOpening || looks < LOOKS) && !budget.isUsedUp());

    const least = LEAST_ODDS * Math.max(...candidates.map(odds));
    return candidates
      .filter((one) => odds(one) >= least)
      .sort((one, other) => other.impression - one.impression)
      .slice(0, isOpening ? 1 : SHORTLIST);
  }

  narrow(shortlist: Candidate<M>[]): Candidate<M>[] {
    const { game, seat, budget, random, root } = this;
    const [favourite, second] = shortlist;
    if (!favourite || !second) return shortlist;
    const after = game.play(root, seat, favourite.move, random);
    const reading = this.judge.read(game.result(after) ? root : after);
    const rival = new Judge(game, otherSeat(seat));
    const nextOpponent = opponents(game, reading, (state) => this.moveOf(rival, state), random);

    const score = (one: Candidate<M>): number => one.total + WEIGHT_OF_IMPRESSION * one.impression;
    const stages = Math.ceil(Math.log2(shortlist.length));
    let candidates = shortlist;
    for (let stage = 1; stage <= stages; stage++) {
      while (budget.used() < stage / stages) {
        const state = redealt(game, this.imagine(), otherSeat(seat), reading, random);
        const [opponent, luck] = [nextOpponent(), random.word()];
        const worths = candidates.map(({ move }) => this.playOut(state, move, opponent, luck));
        // Playouts that the clock cut short say nothing about their moves.
        if (budget.isOverdue()) break;
        candidates.forEach((one, place) => (one.total += worths[place] ?? 0));
      }
      candidates.sort((one, other) => score(other) - score(one));
      candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
    }
    return candidates;
  }

  /** A mean of what the judge thinks after each later move of its own, until the next round. */
  private playOut(start: State, first: M, opponent: Habit<State, M>, seed: number): number {
    const { game, seat, judge, budget } = this;
    const luck = fastRandom(seed);
    let state = game.play(start, seat, first, luck);
    let [worth, weight, turns] = [0, 1, 0];
    budget.charge(1);
    while (!game.result(state) && !budget.isOverdue()) {
      const mover = game.toMove(state);
      const move = mover === seat ? this.moveOf(judge, state) : opponent(state, mover);
      state = game.play(state, mover, move, luck);
      budget.charge(1);
      if (mover !== seat) continue;
      if (!state.sides[otherSeat(seat)].passed) turns++;
      if (turns >= this.effort.turns || state.round > start.round) break;
      worth += weight * (1 - PATIENCE) * judge.worth(state);
      weight *= PATIENCE;
    }
    return worth + weight * judge.worth(state);
  }

  private moveOf(judge: Judge<State, M>, state: State): M {
    const before = judge.steps;
    const move = judge.choose(state, this.random);
    this.budget.charge(judge.steps - before);
    return move;
  }
}
