import { otherSeat, type Seat } from '#two-seats';
import type { Card } from '../card.js';
import type { GwentOptions } from '../options.js';
import { sideTotal } from '../scoring.js';
import type { GwentState } from '../state.js';

export const strengthOf = (card: Card): number => (card.type === 'unit' ? card.strength : 0);

export function strengthIn(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + strengthOf(card), 0);
}

/** A seat's total less the other's. */
export function leadOf(state: GwentState, seat: Seat): number {
  return sideTotal(state, seat) - sideTotal(state, otherSeat(seat));
}

/** The mean printed strength of the units in both decks, and at least 1. */
export function typicalStrength({ decks }: GwentOptions): number {
  const strengths = decks
    .flat()
    .flatMap((entry) =>
      entry.type === 'unit' ? Array<number>(entry.count).fill(entry.strength) : [],
    );
  return Math.max(
    1,
    strengths.reduce((sum, strength) => sum + strength, 0) / Math.max(1, strengths.length),
  );
}

/** The first item of the lowest cost, or null if none has a finite one. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T | null {
  let best: T | null = null;
  let bestCost = Infinity;
  for (const item of items) {
    const its = cost(item);
    if (its >= bestCost) continue;
    best = item;
    bestCost = its;
  }
  return best;
}
