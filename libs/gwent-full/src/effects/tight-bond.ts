import type { Unit } from '../card.js';
import { type Effect, type Scene, STEP } from './effect.js';

export const tightBond: Effect = {
  description:
    'Multiplies its strength by the number of units in its row with its name and this effect.',
  on: ['unit'],
  kind: 'lasting',
  strength: {
    step: STEP.bond,
    reaches: (source, target, scene) => source === target && bonded(target, scene) > 1,
    change: (strength, target, scene) => strength * bonded(target, scene),
  },
};

function bonded({ name }: Unit, { cards }: Scene): number {
  return cards.filter((card) => card.name === name && card.effects.includes('tight-bond')).length;
}
