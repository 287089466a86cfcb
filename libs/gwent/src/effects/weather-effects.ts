import type { Row } from '../row.js';
import type { EffectRule } from './effect.js';

/** Gives every unit of one row, on both sides, a strength of exactly 1. */
export function badWeather(row: Row): EffectRule {
  return {
    on: 'weather',
    description: `Every ${row} unit, on both sides, has strength 1.`,
    touches: ({ target }) => target.row === row,
    change: () => 1,
  };
}

/** Empties the weather slot, and changes no strength by itself. */
export const clearWeather: EffectRule = {
  on: 'weather',
  description: 'Empties the weather slot.',
  emptiesSlot: true,
  touches: () => false,
  change: (strength) => strength,
};
