import { z } from 'zod';
import { EFFECT_NAMES } from './effects/registry.js';
import { ROWS } from './row.js';

const shared = {
  id: z.uuid(),
  name: z.string(),
  effects: z.array(z.enum(EFFECT_NAMES)).describe('They apply in this order.'),
};

export const unitSchema = z
  .object({ ...shared, type: z.literal('unit'), row: z.enum(ROWS), strength: z.int() })
  .meta({ id: 'GwentUnit' });
/** A card that goes to its row and adds its strength to its side's total. */
export type Unit = z.infer<typeof unitSchema>;

export const weatherSchema = z
  .object({ ...shared, type: z.literal('weather') })
  .meta({ id: 'GwentWeather' });
/** A card that takes the slot which both seats share. */
export type Weather = z.infer<typeof weatherSchema>;

export const cardSchema = z
  .discriminatedUnion('type', [unitSchema, weatherSchema])
  .meta({ id: 'GwentCard' });
export type Card = Unit | Weather;
