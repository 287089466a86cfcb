import { z } from 'zod';
import { pairSchema, seatSchema } from '#match';
import { cardSchema, facesWith, factionSchema, leaderSchema } from './card.js';
import { choiceSchema } from './events.js';
import { byRow } from './row.js';

const cards = z.array(cardSchema).readonly();

const modifierSchema = z.object({
  effect: z.string(),
  sourceId: z.uuid().nullable().describe("Null for a leader's ability."),
  strength: z.int(),
});

const placedSchema = z
  .discriminatedUnion(
    'type',
    facesWith({
      id: z.uuid(),
      currentStrength: z.int(),
      modifiers: z
        .array(modifierSchema)
        .describe('The steps to it, each with the strength after it.'),
    }),
  )
  .meta({ id: 'GwentFullPlacedCard' });

const rowSchema = z
  .object({ total: z.int(), slot: cardSchema.nullable(), units: z.array(placedSchema) })
  .meta({ id: 'GwentFullRow' });

const sideSchema = z
  .object({
    faction: factionSchema.shape.id,
    perk: factionSchema.shape.perk,
    leader: leaderSchema,
    leaderUsed: z.boolean(),
    gems: z.int(),
    passed: z.boolean(),
    total: z.int(),
    redrawsLeft: z.int().describe('0 once the hand is kept.'),
    handCount: z.int(),
    deckCount: z.int(),
    hand: cards.nullable().describe('Null where you may not see it.'),
    known: cards.describe('The cards that you know to be in a hand that you may not see.'),
    discard: cards,
    rows: z.object(byRow(() => rowSchema)),
  })
  .meta({ id: 'GwentFullSide' });

export const viewSchema = z
  .object({
    phase: z.enum(['initiative', 'redraw', 'round', 'over']),
    round: z.int(),
    starter: seatSchema.nullable().describe('Who opens this round. Null until that is picked.'),
    weather: z
      .array(z.discriminatedUnion('type', facesWith({ id: z.uuid(), seat: seatSchema })))
      .readonly(),
    pending: choiceSchema
      .extend({
        cards: cards.nullable().describe('To choose from. Null where you may not see them.'),
      })
      .nullable(),
    rounds: z
      .array(z.object({ totals: pairSchema(z.int()), winner: seatSchema.nullable() }))
      .readonly(),
    sides: pairSchema(sideSchema),
  })
  .meta({ id: 'GwentFullState' });

/** The board as one viewer may see it. */
export type GwentFullView = z.infer<typeof viewSchema>;
