import type { Card } from '../card.js';
import { effectNamed } from '../effects/registry.js';
import { EFFECT_NAMES } from '../names.js';

export function effectsOn(type: Card['type']): string[] {
  return EFFECT_NAMES.filter((name) => effectNamed(name).on.includes(type));
}

export const actsOnEntering = (name: string): boolean => effectNamed(name).kind === 'entering';
export const isLasting = (name: string): boolean => effectNamed(name).kind === 'lasting';
export const needsBecomes = (name: string): boolean => effectNamed(name).needsBecomes === true;
