import { combination, type Effect, type EffectRule, single } from './effect.js';
import { moraleBoost, tightBond } from './unit-effects.js';
import { badWeather, clearWeather } from './weather-effects.js';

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
