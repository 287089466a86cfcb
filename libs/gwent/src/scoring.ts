import type { Seat } from '#two-seats';
import type { Unit } from './card.js';
import type { Trace } from './effects/effect.js';
import { effectOf } from './effects/registry.js';
import type { GwentState } from './state.js';

type Conditions = Pick<GwentState, 'abilities' | 'weather'>;

/** Printed strength, then the row's effects in their order of entry, then the weather. */
export function currentStrength(
  { abilities, weather }: Conditions,
  row: readonly Unit[],
  target: Unit,
  trace?: Trace,
): number {
  let strength = target.strength;
  // On entry, a unit reaches only those that are already there: no source stands before its target.
  for (
    let place = abilities === 'on-entry' ? row.indexOf(target) : 0;
    place < row.length;
    place++
  ) {
    const source = row[place];
    if (!source || source.effects.length === 0) continue;
    strength = effectOf(source).apply(
      strength,
      { source, target, earlier: row.slice(0, place) },
      trace,
    );
  }
  if (weather === null) return strength;
  return effectOf(weather.card).apply(
    strength,
    { source: weather.card, target, earlier: [] },
    trace,
  );
}

export function rowTotal(conditions: Conditions, row: readonly Unit[]): number {
  let total = 0;
  for (const unit of row) total += currentStrength(conditions, row, unit);
  return total;
}

/** The sum of a seat's current strengths. */
export function sideTotal(state: GwentState, seat: Seat): number {
  const { melee, ranged, siege } = state.sides[seat].rows;
  return rowTotal(state, melee) + rowTotal(state, ranged) + rowTotal(state, siege);
}
