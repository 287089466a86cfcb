import type { Seat } from '#match';
import type { Unit } from './card.js';
import type { Trace } from './effects/effect.js';
import { effectOf } from './effects/registry.js';
import { ROWS } from './row.js';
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
  const firstSource = abilities === 'on-entry' ? row.indexOf(target) : 0;
  row.forEach((source, place) => {
    if (place < firstSource || source.effects.length === 0) return;
    const earlier = row.slice(0, place);
    strength = effectOf(source).apply(strength, { source, target, earlier }, trace);
  });
  if (weather === null) return strength;
  return effectOf(weather.card).apply(
    strength,
    { source: weather.card, target, earlier: [] },
    trace,
  );
}

export function rowTotal(conditions: Conditions, row: readonly Unit[]): number {
  return row.reduce((total, unit) => total + currentStrength(conditions, row, unit), 0);
}

export function sideTotal(state: GwentState, seat: Seat): number {
  return ROWS.reduce((total, row) => total + rowTotal(state, state.sides[seat].rows[row]), 0);
}
