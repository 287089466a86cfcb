import type { Effect } from './effect.js';

/** It has no hook: every other rule leaves heroes out, with `isOrdinary`. */
export const hero: Effect = {
  description: 'Always has its printed strength. Nothing harms, helps, takes or revives it.',
  on: ['unit'],
  kind: 'lasting',
};
