import type { Row } from '../row.js';
import { combination, type Effect, type EffectRule, single } from './effect.js';

/** Adds 1 to every other unit in the row. */
const moraleBoost: EffectRule = {
  on: 'unit',
  description: 'Adds 1 to every other unit in its row.',
  touches: ({ source, target }) => target !== source,
  change: (strength) => strength + 1,
};

/** Doubles every unit of its name, itself included, if one was in the row when it entered. */
const tightBond: EffectRule = {
  on: 'unit',
  description: 'If its row already holds a unit of the same name, doubles every unit of that name.',
  touches: ({ source, target, earlier }) =>
    target.name === source.name && earlier.some(({ name }) => name === source.name),
  change: (strength) => strength * 2,
};

/** Gives every unit of one row, on both sides, a strength of exactly 1. */
function badWeather(row: Row): EffectRule {
  return {
    on: 'weather',
    description: `Every ${row} unit, on both sides, has strength 1.`,
    touches: ({ target }) => target.row === row,
    change: () => 1,
  };
}

/** Empties the weather slot, and changes no strength by itself. */
const clearWeather: EffectRule = {
  on: 'weather',
  description: 'Empties the weather slot.',
  emptiesSlot: true,
  touches: () => false,
  change: (strength) => strength,
};

/** Every effect, by the name that cards use. A new effect is one more line here. */
export const EFFECTS = {
  'morale-boost': moraleBoost,
  'tight-bond': tightBond,
  'biting-frost': badWeather('melee'),
  'impenetrable-fog': badWeather('ranged'),
  'torrential-rain': badWeather('siege'),
  'clear-weather': clearWeather,
} satisfies Record<string, EffectRule>;

export type EffectName = keyof typeof EFFECTS;

export const EFFECT_NAMES = Object.keys(EFFECTS).filter(
  (name): name is EffectName => name in EFFECTS,
);

const combined = new WeakMap<readonly EffectName[], Effect>();

/** All that a card does, as one effect. */
export function effectOf({ effects }: { readonly effects: readonly EffectName[] }): Effect {
  let effect = combined.get(effects);
  if (!effect) {
    effect = combination(effects.map((name) => single(name, EFFECTS[name])));
    combined.set(effects, effect);
  }
  return effect;
}
