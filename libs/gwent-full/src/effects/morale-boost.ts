import { type Effect, STEP } from './effect.js';

export const moraleBoost: Effect = {
  description: 'Adds 1 to every other unit in its row.',
  on: ['unit'],
  kind: 'lasting',
  strength: {
    step: STEP.boost,
    reaches: (source, target) => source !== target,
    change: (strength) => strength + 1,
  },
};
