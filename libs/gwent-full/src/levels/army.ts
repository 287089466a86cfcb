// Rough sums of what cards would come to on the board, far quicker than playing them by the rules.
import type { Traits } from './traits.js';

/** What some units come to when they stand in one row. */
export interface Force {
  readonly heroes: number;
  /** The others, with their bonds, boosts and any horn among them. */
  readonly strength: number;
  /** What the others are left with in bad weather. */
  readonly weathered: number;
  readonly horned: boolean;
  /** The strength of the strongest of the others. */
  readonly highest: number;
}

export function forceOf(units: readonly Traits[], hasCatalyst: boolean): Force {
  const standing = hasCatalyst ? units.map((unit) => unit.turned ?? unit) : units;
  let [boosts, horns] = [0, 0];
  for (const { morale, horn } of standing) {
    if (morale) boosts++;
    if (horn) horns++;
  }
  let [heroes, strength, weathered, highest] = [0, 0, 0, 0];
  for (const unit of standing) {
    if (unit.hero) heroes += unit.strength;
    if (!unit.ordinary) continue;
    const bonds = unit.bond ? namesakes(unit, standing) : 1;
    const boost = boosts - Number(unit.morale);
    const times = horns > Number(unit.horn) ? 2 : 1;
    const its = (unit.strength * bonds + boost) * times;
    strength += its;
    weathered += (bonds + boost) * times;
    if (its > highest) highest = its;
  }
  return { heroes, strength, weathered, horned: horns > 0, highest };
}

function namesakes({ name }: Traits, units: readonly Traits[]): number {
  let count = 0;
  for (const unit of units) if (unit.name === name) count++;
  return count;
}

/** The units that a hand can bring to its own side, by row, with those that its musters call. */
export function troopsOf(hand: readonly Traits[], deck: readonly Traits[]): Traits[][] {
  const rows: Traits[][] = [[], [], []];
  const called: string[] = [];
  for (const card of hand) {
    if (card.row >= 0 && !card.spy) rows[card.row]?.push(card);
    if (card.calls !== null) called.push(card.calls);
  }
  if (called.length === 0) return rows;
  for (const card of deck) {
    if (card.group !== null && called.includes(card.group)) rows[card.row]?.push(card);
  }
  return rows;
}
