import type { EffectRule } from './effect.js';

/** Adds 1 to every other unit in the row. */
export const moraleBoost: EffectRule = {
  on: 'unit',
  description: 'Adds 1 to every other unit in its row.',
  touches: ({ source, target }) => target !== source,
  change: (strength) => strength + 1,
};

/** Doubles every unit of its name, itself included, if one was in the row when it entered. */
export const tightBond: EffectRule = {
  on: 'unit',
  description: 'If its row already holds a unit of the same name, doubles every unit of that name.',
  touches: ({ source, target, earlier }) =>
    target.name === source.name && earlier.some(({ name }) => name === source.name),
  change: (strength) => strength * 2,
};
