import { z } from 'zod';
import { copiesSchema, factionSchema, leaderSchema } from './card.js';
import { sizeFaults } from './decks/limits.js';
import { ownCardSchema } from './decks/own-card.js';
import { ABILITY_NAMES } from './leaders/registry.js';
import { PERK_NAMES } from './perks.js';

// A log may be forged. A card that no deck may hold, such as one that scorches and then revives
// itself, could make its replay endless.
const entrySchema = copiesSchema.refine((card) => {
  const fields = Object.entries(card).filter(([field]) => field !== 'faction');
  return ownCardSchema.safeParse(Object.fromEntries(fields)).success;
}, 'must be a card that a deck may hold');

const cardsSchema = z.array(entrySchema).superRefine((cards, context) => {
  for (const { detail } of sizeFaults(cards)) context.addIssue(detail);
});

export const loadoutSchema = z
  .object({
    faction: factionSchema.refine(
      ({ perk }) => PERK_NAMES.includes(perk),
      'must have a known perk',
    ),
    leader: leaderSchema.refine(
      ({ ability }) => ABILITY_NAMES.includes(ability),
      'must have a known ability',
    ),
    cards: cardsSchema,
    ranked: z.boolean().describe('By the catalogue of the day that it was brought.'),
  })
  .meta({ id: 'GwentFullLoadout' });

/** A deck written out in full, as a log holds it, so that no later catalogue can change a match. */
export type Loadout = z.infer<typeof loadoutSchema>;
