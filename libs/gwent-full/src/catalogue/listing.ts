import { z } from 'zod';
import { facesWith, factionSchema, leaderSchema } from '../card.js';
import { LIMITS } from '../decks/limits.js';
import type { Effect } from '../effects/effect.js';
import { EFFECTS } from '../effects/registry.js';
import { ABILITIES } from '../leaders/registry.js';
import { PERKS } from '../perks.js';
import { BUDGET, CARDS, FACTIONS, LEADERS, READY_DECKS } from './catalogue.js';

function described(registry: Record<string, { description: string }>): object[] {
  return Object.entries(registry).map(([id, { description }]) => ({ id, description }));
}

const effects = Object.entries<Effect>(EFFECTS).map(([id, { description, on, rows = [] }]) => {
  return { id, description, on: on[0], types: on, rows };
});

/** All that a client needs to build a deck, as `GET /v1/games` lists it. */
export const deckCatalogue = {
  factions: FACTIONS,
  leaders: LEADERS,
  cards: CARDS,
  decks: READY_DECKS,
  effects,
  perks: described(PERKS),
  abilities: described(ABILITIES),
  budget: BUDGET,
  limits: LIMITS,
};

const id = z.string();

export const listedSchemas = {
  faction: factionSchema.extend({ description: z.string() }).meta({ id: 'GwentFullListedFaction' }),
  leader: leaderSchema.extend({ id, faction: id }).meta({ id: 'GwentFullListedLeader' }),
  card: z
    .discriminatedUnion(
      'type',
      facesWith({
        id,
        faction: id.describe("A faction's id, or `neutral`."),
        copies: z.int().describe('The most that a ranked deck may have.'),
      }),
    )
    .meta({ id: 'GwentFullListedCard' }),
};
