import { below, type Random, type Seat } from '#match';
import type { MoveKeys } from './move-keys.js';

/** How much a move that is little tried counts against one that has done well. */
const EXPLORATION = 0.7;

/** How one seat has fared with one move at one node. */
export interface Tally {
  readonly seat: Seat;
  visits: number;
  /** The sum of the seat's rewards, each from 0 to 1. */
  reward: number;
  /** How often the move could have been chosen. It need not be legal in every imagined state. */
  offers: number;
}

interface Tallied<M> {
  readonly move: M;
  readonly tally: Tally;
}

/**
 * Stands for the moves made since the search began, and so for every imagined state that they can
 * lead to. Each seat has tallies of its own, so those that move at once choose blind to each other.
 */
export class Node {
  private readonly tallies: (Map<string, Tally> | undefined)[] = [];
  private readonly children = new Map<Tally, Node>();

  constructor(private readonly keys: MoveKeys) {}

  /** Takes a move that is untried here, or else the one with the highest upper confidence bound. */
  select<M extends object>(seat: Seat, moves: readonly M[], random: Random): Tallied<M> | null {
    let best: Tallied<M> | null = null;
    let highest = -Infinity;
    // From a random place, so that neither ties nor a short search favour the first moves listed.
    const start = moves.length > 0 ? below(random, moves.length) : 0;
    for (let offset = 0; offset < moves.length; offset++) {
      const move = moves[(start + offset) % moves.length];
      if (!move) continue;
      const next = this.tallied(seat, move);
      const { tally } = next;
      tally.offers++;
      if (tally.visits === 0) return next;
      const doubt = Math.sqrt(Math.log(tally.offers) / tally.visits);
      const bound = tally.reward / tally.visits + EXPLORATION * doubt;
      if (bound > highest) {
        best = next;
        highest = bound;
      }
    }
    return best;
  }

  /** Where a move leads. */
  after(tally: Tally): Node {
    let child = this.children.get(tally);
    if (!child) this.children.set(tally, (child = new Node(this.keys)));
    return child;
  }

  tallied<M extends object>(seat: Seat, move: M): Tallied<M> {
    const key = this.keys.of(move);
    const tallies = (this.tallies[seat] ??= new Map<string, Tally>());
    let tally = tallies.get(key);
    if (!tally) {
      tally = { seat, visits: 0, reward: 0, offers: 0 };
      tallies.set(key, tally);
    }
    return { move, tally };
  }
}

/** The search's answer. Visits say more than an average, which may rest on a few lucky passes. */
export function mostVisited<M>(candidates: readonly Tallied<M>[]): M {
  const lead = (one: Tally, other: Tally): number =>
    one.visits - other.visits || one.reward - other.reward;
  return candidates.reduce((best, next) => (lead(next.tally, best.tally) > 0 ? next : best)).move;
}
