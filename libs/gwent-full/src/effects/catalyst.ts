import type { Effect } from './effect.js';
import { emptySlots } from './slots.js';

/** It does nothing by itself: berserkers watch for it. */
export const catalyst: Effect = {
  description: 'Transforms every berserker in its row.',
  on: ['unit', 'special'],
  kind: 'lasting',
  ways: emptySlots,
};
