import { z } from 'zod';
import {
  check,
  type DeckProblem,
  type Decks,
  type DeckVerdict,
  type Fault,
  jsonPointer,
  listSchema,
  nullsLeftOut,
} from '#match';
import type { Faction } from '../card.js';
import { BUDGET, FACTIONS, NEUTRAL, READY_DECKS } from '../catalogue/catalogue.js';
import { FORMER_DECKS } from '../catalogue/former-decks.js';
import { deckCatalogue, listedSchemas } from '../catalogue/listing.js';
import { type Loadout, loadoutSchema } from '../loadout.js';
import type { GwentFullOptions } from '../options.js';
import { deckAsMeant } from './as-meant.js';
import { LIMITS, sizeFaults } from './limits.js';
import { ownCardSchema } from './own-card.js';
import {
  catalogueEntrySchema,
  type Entry,
  fieldOf,
  isObject,
  type LeaderReading,
  ownLeaderSchema,
  readEntry,
  readLeader,
  under,
} from './reading.js';

const label = z
  .string()
  .optional()
  .describe('Ignored, so that a ready deck can be sent as listed.');

const deckSchema = z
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

/** What would keep a deck from being ranked even if it could be played. */
function rankingFaults(
  faction: Faction | null,
  leader: LeaderReading,
  entries: readonly Entry[],
): Fault[] {
  return [
    ...leaderFaults(faction, leader),
    ...entries.flatMap((entry, index) =>
      under(['cards', index], [...originFaults(faction, entry), ...copyFaults(entries, index)]),
    ),
    ...budgetFaults(entries),
  ];
}

function leaderFaults(faction: Faction | null, leader: LeaderReading): Fault[] {
  if (!faction || !leader.value || leader.faction === faction.id) return [];
  const detail = `must be one of the catalogue's leaders of ${faction.name} in a ranked deck`;
  return [{ path: ['leader'], detail }];
}

function originFaults(faction: Faction | null, { isOwn, listed }: Entry): Fault[] {
  if (isOwn) return [{ path: [], detail: 'must be a catalogue card in a ranked deck' }];
  if (!faction || !listed || [faction.id, NEUTRAL].includes(listed.faction)) return [];
  const detail = `must be neutral or of ${faction.name} in a ranked deck, which ${listed.name} is not`;
  return [{ path: ['card'], detail }];
}

/** A card may be listed more than once. The fault is put at the last of its entries. */
function copyFaults(entries: readonly Entry[], index: number): Fault[] {
  const listed = entries[index]?.listed;
  if (!listed || entries.findLastIndex((entry) => entry.listed === listed) !== index) return [];
  const copies = entries
    .filter((entry) => entry.listed === listed)
    .reduce((sum, { count }) => sum + (count ?? 1), 0);
  if (copies <= listed.copies) return [];
  const detail = `makes ${copies} copies of ${listed.name}, but a ranked deck has at most ${listed.copies}`;
  return [{ path: ['count'], detail }];
}

function budgetFaults(entries: readonly Entry[]): Fault[] {
  const strength = entries.reduce(
    (sum, { value }) => sum + (value?.type === 'unit' ? value.strength * value.count : 0),
    0,
  );
  if (strength <= BUDGET) return [];
  const detail = `must have a total strength within the budget of ${BUDGET} in a ranked deck, but has ${strength}`;
  return [{ path: ['cards'], detail }];
}

/** How each player brings a deck to full Gwent. */
export const decks: Decks<GwentFullOptions, Loadout> = {
  ready: Object.fromEntries(
    READY_DECKS.map(({ id, faction, leader, cards }) => [id, { faction, leader, cards }]),
  ),
  former: FORMER_DECKS,
  catalogue: deckCatalogue,
  schemas: { deck: deckSchema, loadout: loadoutSchema, ...listedSchemas },
  asMeant: deckAsMeant,
  check: checkDeck,
  admitsAny: ({ anyDeck }) => anyDeck,
  settle: (options, [first, second]) => ({ ...options, decks: [first, second] }),
};
