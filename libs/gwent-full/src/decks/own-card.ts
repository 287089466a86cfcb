import { z } from 'zod';
import { listSchema, textSchema } from '#match';
import { type Card, ROWS, UNIT_ROWS } from '../card.js';
import { EFFECT_NAMES, effectNamed } from '../effects/registry.js';
import { LIMITS } from './limits.js';

export function effectsOn(type: Card['type']): string[] {
  return EFFECT_NAMES.filter((name) => effectNamed(name).on.includes(type));
}

const actsOnEntering = (name: string): boolean => effectNamed(name).kind === 'entering';
const isLasting = (name: string): boolean => effectNamed(name).kind === 'lasting';
const needsBecomes = (name: string): boolean => effectNamed(name).needsBecomes === true;

type Effects = Card['effects'];

export const nameSchema = textSchema(LIMITS.mostNameLength);
export const countSchema = z.int().min(1).max(LIMITS.mostCards).default(1);
const strength = z.int().min(0).max(LIMITS.mostStrength);

const effectsAmong = (names: Effects): z.ZodType<Effects> =>
  listSchema(z.enum(names), EFFECT_NAMES.length).refine(
    (effects) => new Set(effects).size === effects.length,
    'must not list an effect twice',
  );

const becomes = z.strictObject({
  name: nameSchema,
  type: z.literal('unit').default('unit'),
  row: z.enum(ROWS),
  strength,
  effects: effectsAmong(
    effectsOn('unit').filter((name) => isLasting(name) && !needsBecomes(name)),
  ).prefault([]),
});

const unitEffects = effectsAmong(effectsOn('unit'))
  .refine(
    (effects) => new Set(effects.filter(actsOnEntering)).size <= 1,
    `must have at most one of: ${effectsOn('unit').filter(actsOnEntering).join(', ')}`,
  )
  .prefault([]);

const CHANGERS = EFFECT_NAMES.filter(needsBecomes).join(' or ');

/** True once a unit's effects can be relied on, whatever is wrong with its other fields. */
const effectsAreSound = ({ issues }: z.core.ParsePayload): boolean =>
  issues.every(({ path }) => path?.[0] !== 'effects');

const unit = z
  .strictObject({
    name: nameSchema,
    type: z.literal('unit'),
    row: z.enum(UNIT_ROWS),
    strength,
    effects: unitEffects,
    group: nameSchema.optional().describe('Its name, if left out.'),
    musters: nameSchema.optional().describe('Its own group, if left out.'),
    becomes: becomes.optional(),
    count: countSchema,
  })
  .refine(({ effects, becomes }) => becomes !== undefined || !effects.some(needsBecomes), {
    path: ['becomes'],
    error: `is required with ${CHANGERS}`,
    when: effectsAreSound,
  })
  .refine(({ effects, becomes }) => becomes === undefined || effects.some(needsBecomes), {
    path: ['becomes'],
    error: `is only for a unit with ${CHANGERS}`,
    when: effectsAreSound,
  });

const weather = z.strictObject({
  name: nameSchema,
  type: z.literal('weather'),
  effects: effectsAmong(effectsOn('weather'))
    .refine((effects) => effects.length > 0, 'must list at least one effect')
    .refine(
      (effects) => effects.length < 2 || !effects.includes('clear-weather'),
      'must not combine clear-weather with another effect',
    ),
  count: countSchema,
});

const special = z.strictObject({
  name: nameSchema,
  type: z.literal('special'),
  effects: effectsAmong(effectsOn('special')).refine(
    (effects) => effects.length === 1,
    'must list exactly one effect',
  ),
  count: countSchema,
});

/** So many copies of a card that a player has made up. */
export const ownCardSchema = z
  .discriminatedUnion('type', [unit, weather, special], 'must be one of: unit, weather, special')
  .meta({ id: 'GwentFullOwnCard' });
