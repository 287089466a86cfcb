import { EFFECTS } from './effects/registry.js';
import { ABILITIES } from './leaders/registry.js';
import { PERKS } from './perks/registry.js';

function namesIn<Registry extends object>(registry: Registry): Extract<keyof Registry, string>[] {
  return Object.keys(registry).filter(
    (name): name is Extract<keyof Registry, string> => name in registry,
  );
}

export const EFFECT_NAMES = namesIn(EFFECTS);
export const PERK_NAMES = namesIn(PERKS);
export const ABILITY_NAMES = namesIn(ABILITIES);

export type EffectName = keyof typeof EFFECTS;
export type PerkName = keyof typeof PERKS;
export type AbilityName = keyof typeof ABILITIES;
