import type { Effect } from './effect.js';
import { berserker, catalyst, hero, horn, moraleBoost, tightBond } from './lasting.js';
import { avenger, decoy, medic, muster, scorch, scorchRow, spy } from './moving.js';
import { badWeather, clearWeather } from './weather.js';

/** Every effect, by the name that cards use. A new effect is one more line here. */
export const EFFECTS = {
  hero,
  'tight-bond': tightBond,
  'morale-boost': moraleBoost,
  horn,
  catalyst,
  berserker,
  spy,
  medic,
  muster,
  scorch,
  'scorch-row': scorchRow,
  avenger,
  decoy,
  'biting-frost': badWeather('melee'),
  'impenetrable-fog': badWeather('ranged'),
  'torrential-rain': badWeather('siege'),
  'clear-weather': clearWeather,
} satisfies Record<string, Effect>;

export const EFFECT_NAMES = Object.keys(EFFECTS);

const BY_NAME: Readonly<Record<string, Effect>> = EFFECTS;

export function effectNamed(name: string): Effect {
  const effect = BY_NAME[name];
  if (effect) return effect;
  throw new RangeError(`There is no effect named ${name}.`);
}
