import { type Effect, STEP } from './effect.js';
import { emptySlots } from './slots.js';

export const horn: Effect = {
  description: 'Doubles every other unit in its row. A second horn adds nothing.',
  on: ['unit', 'special'],
  kind: 'lasting',
  ways: emptySlots,
  strength: {
    step: STEP.horn,
    once: true,
    reaches: (source, target) => source !== target,
    change: (strength) => strength * 2,
  },
};
