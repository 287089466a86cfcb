import { avenger } from './avenger.js';
import { berserker } from './berserker.js';
import { catalyst } from './catalyst.js';
import { decoy } from './decoy.js';
import type { Effect } from './effect.js';
import { hero } from './hero.js';
import { horn } from './horn.js';
import { medic } from './medic.js';
import { moraleBoost } from './morale-boost.js';
import { muster } from './muster.js';
import { scorchRow } from './scorch-row.js';
import { scorch } from './scorch.js';
import { spy } from './spy.js';
import { tightBond } from './tight-bond.js';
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

const BY_NAME: Readonly<Record<string, Effect>> = EFFECTS;

export function effectNamed(name: string): Effect {
  const effect = BY_NAME[name];
  if (effect) return effect;
  throw new RangeError(`There is no effect named ${name}.`);
}
