// What cards are worth, in points of strength. An effect that is not named here counts for nothing.
import { otherSeat, type Seat } from '#two-seats';
import type { Card } from '../card.js';
import { abilityNamed } from '../leaders/registry.js';
import { type GwentFullState, isSilenced, type Side } from '../state.js';
import { sideTotal } from '../strength.js';

/** About what one card adds to a round. */
export const TYPICAL = 8;

const WEATHER = 4;
const EFFECT_WORTH: Readonly<Record<string, number>> = {
  hero: 1,
  'morale-boost': 2,
  horn: 10,
  catalyst: 2,
  berserker: 2,
  medic: 8,
  scorch: 8,
  'scorch-row': 4,
  avenger: 3,
  decoy: 4,
};

export const isSpy = ({ effects }: Card): boolean => effects.includes('spy');

export function leadOf(state: GwentFullState, seat: Seat): number {
  return sideTotal(state, seat) - sideTotal(state, otherSeat(seat));
}

/** What a card adds to this side's hand, with the bonds that it makes and the units that it calls. */
export function worthOf(card: Card, { hand, deck }: Side): number {
  if (card.type === 'weather') return WEATHER;
  let worth = 0;
  for (const effect of card.effects) worth += EFFECT_WORTH[effect] ?? 0;
  if (card.type !== 'unit') return worth;
  if (isSpy(card)) return worth + Math.min(2, deck.length) * TYPICAL - card.strength;
  if (card.effects.includes('tight-bond')) {
    for (const other of hand)
      if (other !== card && other.name === card.name) worth += card.strength;
  }
  const called = groupCalledBy(card);
  // Of two cards that call one group, only the first finds anyone left in the deck.
  if (called !== null && (hand.find((one) => groupCalledBy(one) === called) ?? card) === card) {
    for (const other of deck) {
      if (other.type === 'unit' && other !== card && groupOf(other) === called)
        worth += other.strength;
    }
  }
  return worth + card.strength;
}

/** All that a seat has yet to play: its hand and its leader. */
export function reserveOf(state: GwentFullState, seat: Seat): number {
  const side = state.sides[seat];
  const leader = hasLeaderLeft(state, seat) ? TYPICAL : 0;
  return side.hand.reduce((sum, card) => sum + worthOf(card, side), leader);
}

export function hasLeaderLeft(state: GwentFullState, seat: Seat): boolean {
  const { leader, leaderUsed } = state.sides[seat];
  return !leaderUsed && !abilityNamed(leader.ability).alwaysOn && !isSilenced(state, seat);
}

export function groupOf(card: Card): string | null {
  return card.type === 'unit' ? (card.group ?? card.name) : null;
}

export function groupCalledBy(card: Card): string | null {
  if (card.type !== 'unit' || !card.effects.includes('muster')) return null;
  return card.musters ?? groupOf(card);
}

/** The first item with the highest score. One that scores `-Infinity` is never taken. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [found, highest] = [item, score];
  }
  return found;
}
