import { type ForwardModel, pick, type Random, type Seat, shuffled } from '#match';
import { Budget, type Limits } from './budget.js';
import { ImaginedMatch, UNDECIDED, worthsIn } from './imagined-match.js';
import { MoveKeys } from './move-keys.js';
import { mostVisited, Node, type Tally } from './tree.js';

/** Who is to choose, and from what. */
export interface Choice<M> {
  readonly seat: Seat;
  /** The real ones, of which there is at least one. An imagined state may allow others. */
  readonly legalMoves: readonly M[];
}

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each pass
 * imagines the match afresh, follows the moves that look best until it meets an untried one, plays
 * on at random, and credits the result to the moves that it followed. All passes share one tree,
 * so the move that comes out on top is one that does well whatever is hidden.
 */
export function search<State, M extends object>(
  model: ForwardModel<State, M>,
  { seat, legalMoves }: Choice<M>,
  limits: Limits,
  random: Random,
): M {
  if (legalMoves.length <= 1) return pick(random, legalMoves);
  const budget = new Budget(limits);
  const win = winningMove(model, seat, legalMoves, budget);
  if (win) return win;

  const root = new Node(new MoveKeys());
  // Readied while the clock runs, since thousands of moves take a while. The order settles ties.
  const candidates = shuffled(random, legalMoves).map((move) => root.tallied(seat, move));
  const searcher = { seat, examples: model.listsExamples ? legalMoves : undefined };
  while (!budget.isUsedUp()) {
    const match = new ImaginedMatch(model, budget);
    const followed = descend(root, match, searcher, budget, random);
    playOut(match, budget, random);
    // A pass that was cut short says nothing about its moves.
    if (budget.isUsedUp()) break;
    const rewards = match.rewards();
    for (const tally of followed) {
      tally.visits++;
      tally.reward += rewards[tally.seat] ?? UNDECIDED;
    }
  }
  return mostVisited(candidates);
}

interface Searcher<M> {
  readonly seat: Seat;
  /** Its real moves, in a game that would list others each time that it is asked. */
  readonly examples: readonly M[] | undefined;
}

/** Follows the tree a turn at a time. A turn is one move by each seat that is to move. */
function descend<State, M extends object>(
  root: Node,
  match: ImaginedMatch<State, M>,
  searcher: Searcher<M>,
  budget: Budget,
  random: Random,
): Tally[] {
  const isOwn = (seat: Seat): number => Number(seat === searcher.seat);
  const followed: Tally[] = [];
  for (let node = root; !budget.isUsedUp();) {
    const seats = match.toMove();
    const turn: Tally[] = [];
    for (const seat of seats.toSorted((one, other) => isOwn(other) - isOwn(one))) {
      // One of several moves can end the match, or take another seat's move away.
      if (turn.length > 0 && !match.toMove().includes(seat)) continue;
      const examples = node === root && seat === searcher.seat ? searcher.examples : undefined;
      const selected = node.select(seat, examples ?? match.legalMoves(seat), random);
      if (!selected) continue;
      match.play(seat, selected.move);
      turn.push(selected.tally);
    }
    followed.push(...turn);
    if (turn.length === 0 || turn.some(({ visits }) => visits === 0)) break;
    for (const tally of turn) node = node.after(tally);
  }
  return followed;
}

function playOut<State, M extends object>(
  match: ImaginedMatch<State, M>,
  budget: Budget,
  random: Random,
): void {
  while (!budget.isUsedUp()) {
    const seats = match.toMove();
    if (seats.length === 0) return;
    const seat = pick(random, seats);
    const moves = match.legalMoves(seat);
    if (moves.length === 0) return;
    match.play(seat, pick(random, moves));
  }
}

/** A move must win in this many imagined states running, so that a lucky one does not pass. */
const TRIALS = 100;

/**
 * A move that wins on the spot. With many moves or few steps the tree could overlook it, so this
 * look costs no steps and cannot be hurried. Only the clock ends it early.
 */
export function winningMove<State, M extends object>(
  model: ForwardModel<State, M>,
  seat: Seat,
  legalMoves: readonly M[],
  budget: Budget,
): M | undefined {
  const winsIn = (state: State, move: M): boolean =>
    worthsIn(model, model.play(state, seat, move))[seat] === 1;

  const keys = new MoveKeys();
  let winners = legalMoves;
  for (let trial = 0; trial < TRIALS && winners.length > 0; trial++) {
    const state = model.imagine();
    if (model.result(state) || !model.toMove(state).includes(seat)) return undefined;
    const listed = model.listsExamples ? winners : model.legalMoves(state, seat);
    const legal = new Set(listed.map((move) => keys.of(move)));
    const survivors: M[] = [];
    for (const move of winners) {
      if (budget.isOverdue()) return survivors[0] ?? (trial > 0 ? move : undefined);
      if (legal.has(keys.of(move)) && winsIn(state, move)) survivors.push(move);
    }
    winners = survivors;
  }
  return winners[0];
}
