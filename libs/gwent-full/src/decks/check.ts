import { z } from 'zod';
import {
  check,
  type DeckProblem,
  type DeckVerdict,
  type Fault,
  jsonPointer,
  listSchema,
  nullsLeftOut,
} from '#match';
import { FACTIONS } from '../catalogue/catalogue.js';
import type { Loadout } from '../loadout.js';
import { catalogueEntrySchema, readEntry } from './entry.js';
import { fieldOf, isObject, under } from './finding.js';
import { ownLeaderSchema, readLeader } from './leader.js';
import { LIMITS } from './limits.js';
import { ownCardSchema } from './own-card.js';
import { rankingFaults } from './ranking.js';
import { sizeFaults } from './size.js';

const label = z
  .string()
  .optional()
  .describe('Ignored, so that a ready deck can be sent as listed.');

export const deckSchema = z
  .strictObject({
    id: label,
    name: label,
    description: label,
    faction: z.string().describe("The id or name of one of the catalogue's factions."),
    leader: z.union([z.string().describe('An id or name from the catalogue.'), ownLeaderSchema]),
    cards: listSchema(z.union([catalogueEntrySchema, ownCardSchema]), LIMITS.mostCards),
  })
  .meta({ id: 'GwentFullDeck' });

const listOfAnything = listSchema(z.unknown(), LIMITS.mostCards);

/** The leader and each card are read apart, so that a fault in one hides none in another. */
const outlineSchema = deckSchema.extend({
  faction: z.enum(FACTIONS.map(({ id }) => id)),
  leader: z.unknown().optional(),
  cards: listOfAnything,
});

/** Takes any JSON, and finds every problem at once. Those that stop play come first. */
export function checkDeck(json: unknown): DeckVerdict<Loadout> {
  const deck = nullsLeftOut(json);
  if (!isObject(deck)) {
    const detail = 'must be an object with faction, leader and cards';
    return { loadout: null, problems: problemsOf([{ path: [], detail }], 'play') };
  }
  const outline = check(outlineSchema, deck);
  const faction = FACTIONS.find(({ id }) => id === fieldOf(deck, 'faction')) ?? null;
  const leader = readLeader(fieldOf(deck, 'leader'));
  const entries = listOfAnything.safeParse(fieldOf(deck, 'cards')).data?.map(readEntry);

  const faults = [
    ...('faults' in outline ? outline.faults : []),
    ...under(['leader'], leader.faults),
    ...(entries ?? []).flatMap((entry, index) => under(['cards', index], entry.faults)),
    ...(entries ? sizeFaults(entries) : []),
  ];
  const unranked = rankingFaults(faction, leader, entries ?? []);
  const problems = [...problemsOf(faults, 'play'), ...problemsOf(unranked, 'ranking')];
  if (faults.length > 0 || !faction || !leader.value || !entries)
    return { loadout: null, problems };

  const loadout = {
    faction: { id: faction.id, name: faction.name, perk: faction.perk },
    leader: leader.value,
    cards: entries.flatMap(({ value }) => value ?? []),
    ranked: unranked.length === 0,
  };
  return { loadout, problems };
}

function problemsOf(faults: readonly Fault[], prevents: DeckProblem['prevents']): DeckProblem[] {
  return faults.map(({ path, detail }) => ({ pointer: jsonPointer(path), detail, prevents }));
}
