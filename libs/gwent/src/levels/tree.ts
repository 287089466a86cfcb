// Information-set Monte Carlo tree search: one tree, walked in a newly imagined position each time.
import type { Pair, Seat } from '#two-seats';
import type { Card } from '../card.js';
import { kindOf } from '../deck.js';
import { gwentModel } from '../model.js';
import type { GwentMove } from '../moves.js';
import type { GwentState } from '../state.js';
import type { Habit } from './habits.js';

/** A node follows the habits until it has been visited this often. */
const VISITS_BEFORE_CHOOSING = 4;
const CURIOSITY = { habitual: 0.25, other: 0.05 };

/** What one walk assumes. */
export interface Walk {
  /** The seat that is searching. */
  readonly seat: Seat;
  readonly habits: Pair<Habit>;
  /** False if the opponent keeps to its habit, and does not look for better replies. */
  readonly opponentThinks: boolean;
  /** A playout stops at the searching seat's first move after this round. */
  readonly round: number;
  /** What the position in which it stops is worth to that seat. */
  readonly worth: (state: GwentState) => number;
}

export const moveOf = (card: Card | null): GwentMove =>
  card ? { type: 'play', cardId: card.id } : { type: 'pass' };

const kinds = new WeakMap<Card, string>();

/** Moves are told apart by kind of card, since ids differ between copies and between positions. */
function keyOf(card: Card | null): string {
  if (!card) return 'pass';
  const kind = kinds.get(card) ?? kindOf(card);
  kinds.set(card, kind);
  return kind;
}

/** A pass, and one card of each kind. */
export function choicesIn(hand: readonly Card[]): (Card | null)[] {
  return [...new Map([...hand, null].map((card) => [keyOf(card), card])).values()];
}

/** All positions that are reached by one sequence of moves. */
export class Node {
  visits = 0;
  total = 0;
  private readonly children = new Map<string, Node>();

  /** Plays one imagined position out, and gives what that was worth. */
  visit(state: GwentState, walk: Walk): number {
    const isLeaf = this.visits < VISITS_BEFORE_CHOOSING || gwentModel.result(state);
    const worth = isLeaf ? playOut(state, walk) : this.descend(state, walk);
    this.visits++;
    this.total += worth;
    return worth;
  }

  private descend(state: GwentState, walk: Walk): number {
    const seat = gwentModel.toMove(state);
    const habitual = walk.habits[seat](state, seat);
    const thinks = seat === walk.seat || walk.opponentThinks;
    const card = thinks
      ? this.choose(state.sides[seat].hand, habitual, seat === walk.seat ? 1 : -1)
      : habitual;
    const child = this.children.get(keyOf(card)) ?? new Node();
    this.children.set(keyOf(card), child);
    return child.visit(gwentModel.play(state, moveOf(card)), walk);
  }

  /** PUCT: what a move has been worth so far, plus a bonus that shrinks as it is tried. */
  private choose(hand: readonly Card[], habitual: Card | null, sign: number): Card | null {
    let best = habitual;
    let bestScore = -Infinity;
    for (const card of [...hand, null]) {
      const { visits = 0, total = 0 } = this.children.get(keyOf(card)) ?? {};
      const mean = (total + this.total / this.visits) / (visits + 1);
      const curiosity = card === habitual ? CURIOSITY.habitual : CURIOSITY.other;
      const score = sign * mean + (curiosity * Math.sqrt(this.visits)) / (visits + 1);
      if (score > bestScore) [best, bestScore] = [card, score];
    }
    return best;
  }
}

function playOut(start: GwentState, { seat, habits, round, worth }: Walk): number {
  let state = start;
  while (!gwentModel.result(state)) {
    const mover = gwentModel.toMove(state);
    state = gwentModel.play(state, moveOf(habits[mover](state, mover)));
    if (mover === seat && state.round > round) break;
  }
  return worth(state);
}
