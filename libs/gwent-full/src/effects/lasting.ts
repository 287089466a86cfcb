// The effects that hold for as long as their card is on the board.
import type { Seat } from '#two-seats';
import { ROWS, type Unit } from '../card.js';
import type { GwentFullState } from '../state.js';
import { type Effect, type Scene, STEP, type Way } from './effect.js';

/** It has no hook: every other rule leaves heroes out, with `isOrdinary`. */
export const hero: Effect = {
  description: 'Always has its printed strength. Nothing harms, helps, takes or revives it.',
  on: ['unit'],
  kind: 'lasting',
};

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

/** It does nothing by itself: berserkers watch for it. */
export const catalyst: Effect = {
  description: 'Transforms every berserker in its row.',
  on: ['unit', 'special'],
  kind: 'lasting',
  ways: emptySlots,
};

export const berserker: Effect = {
  description: 'Turns into another unit for good, once a catalyst is in its row.',
  on: ['unit'],
  kind: 'lasting',
  needsBecomes: true,
  watches(board, { card, seat, row }) {
    if (card.type !== 'unit' || !card.becomes) return;
    const { rows, slots } = board.state.sides[seat];
    const near = rows[row].concat(slots[row] ?? []);
    if (!near.some(({ effects }) => effects.includes('catalyst'))) return;
    const { id, faction, becomes } = card;
    const turned = { id, ...becomes, ...(faction !== undefined && { faction }) };
    board.record({ type: 'UnitTransformed', data: { seat, row, card: turned } });
  },
};

/** A special that lasts goes into one of its player's empty slots. */
function emptySlots({ sides }: GwentFullState, seat: Seat): Way[] {
  const empty = ROWS.filter((row) => sides[seat].slots[row] === null);
  return empty.map((row) => ({ to: { zone: 'slot', seat, row }, row }));
}
