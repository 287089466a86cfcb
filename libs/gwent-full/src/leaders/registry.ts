import type { Seat } from '#two-seats';
import { type GwentFullState, isSilenced } from '../state.js';
import {
  type Ability,
  callWeather,
  clearWeather,
  doubleSpies,
  extraCard,
  horn,
  peek,
  plunder,
  randomMedics,
  recover,
  regroup,
  reshuffle,
  scorchRow,
  silence,
  trade,
  weatherproof,
} from './abilities.js';

/** Every ability, by the name that leaders use. A new one is one more line here. */
export const ABILITIES = {
  'call-weather': callWeather,
  'clear-weather': clearWeather,
  horn,
  'scorch-row': scorchRow,
  peek,
  recover,
  plunder,
  trade,
  regroup,
  reshuffle,
  silence,
  'random-medics': randomMedics,
  'double-spies': doubleSpies,
  weatherproof,
  'extra-card': extraCard,
} satisfies Record<string, Ability>;

export const ABILITY_NAMES = Object.keys(ABILITIES);

const BY_NAME: Readonly<Record<string, Ability>> = ABILITIES;

export function abilityNamed(name: string): Ability {
  const ability = BY_NAME[name];
  if (ability) return ability;
  throw new RangeError(`There is no ability named ${name}.`);
}

/** Why a seat cannot use its leader now, or null if it can. */
export function leaderHindrance(state: GwentFullState, seat: Seat): string | null {
  const { leader, leaderUsed } = state.sides[seat];
  const ability = abilityNamed(leader.ability);
  if (leaderUsed) return 'Your leader has been used, and works once a match.';
  if (isSilenced(state, seat)) return "Your leader is silenced by the opponent's.";
  if (ability.alwaysOn) return "Your leader's ability is always on, so there is nothing to use.";
  return ability.usable?.(state, seat, leader) ? null : 'Your leader would do nothing now.';
}

export function canUseLeader(state: GwentFullState, seat: Seat): boolean {
  return leaderHindrance(state, seat) === null;
}
