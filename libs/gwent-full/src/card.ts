import { z } from 'zod';

export const ROWS = ['melee', 'ranged', 'siege'] as const;
export type Row = (typeof ROWS)[number];

/** What a unit's `row` may say. An agile unit goes to melee or ranged, as its player chooses. */
export const UNIT_ROWS = [...ROWS, 'agile'] as const;

export const AGILE_ROWS = ['melee', 'ranged'] as const;

export function byRow<T>(make: (row: Row) => T): Record<Row, T> {
  return { melee: make('melee'), ranged: make('ranged'), siege: make('siege') };
}

// Effects, abilities and perks are written in terms of cards, so a card cannot import their lists.
// A name is checked where it comes in: in a deck, or in a log's loadout.
const effects = z.array(z.string()).describe("Ids from the catalogue's `effects`.");
const printed = {
  name: z.string(),
  effects,
  faction: z.string().optional().describe("A catalogue card's faction, or `neutral`."),
  summoned: z.literal(true).optional().describe('Made by an effect. It vanishes when it leaves.'),
};

const unitFace = z.object({
  ...printed,
  type: z.literal('unit'),
  row: z.enum(UNIT_ROWS),
  strength: z.int(),
  group: z.string().optional().describe('Its name, if left out.'),
  musters: z.string().optional().describe('Its own group, if left out.'),
  becomes: z
    .object({
      name: z.string(),
      type: z.literal('unit'),
      row: z.enum(ROWS),
      strength: z.int(),
      effects,
    })
    .optional(),
});
const weatherFace = z.object({ ...printed, type: z.literal('weather') });
const specialFace = z.object({ ...printed, type: z.literal('special') });

/** What is printed on a card, with the fields that its use adds. */
export const facesWith = <Shape extends z.ZodRawShape>(shape: Shape) =>
  [unitFace.extend(shape), weatherFace.extend(shape), specialFace.extend(shape)] as const;

export const cardSchema = z
  .discriminatedUnion('type', facesWith({ id: z.uuid() }))
  .meta({ id: 'GwentFullCard' });

/** One copy of a card in a match. It keeps its id wherever it goes. */
export type Card = z.infer<typeof cardSchema>;
export type Unit = Extract<Card, { type: 'unit' }>;

/** So many copies of a card in a deck. Parsing drops what only the catalogue says of it. */
export const copiesSchema = z.discriminatedUnion('type', facesWith({ count: z.int() }));

export const leaderSchema = z
  .object({
    name: z.string(),
    ability: z.string(),
    row: z.enum(ROWS).optional(),
    weather: z.string().optional(),
  })
  .meta({ id: 'GwentFullLeader' });
export type Leader = z.infer<typeof leaderSchema>;

export const factionSchema = z
  .object({ id: z.string(), name: z.string(), perk: z.string() })
  .meta({ id: 'GwentFullFaction' });
export type Faction = z.infer<typeof factionSchema>;

export function isAgile(card: Card): boolean {
  return card.type === 'unit' && card.row === 'agile';
}

export function isHero(card: Card): boolean {
  return card.effects.includes('hero');
}

/** True of a unit that is not a hero: the only cards that effects harm, help, take or revive. */
export function isOrdinary(card: Card): card is Unit {
  return card.type === 'unit' && !isHero(card);
}

/** By name and then by id, which tells nothing of the order that the cards were in. */
export function inNameOrder<C extends Card>(cards: readonly C[]): C[] {
  const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
  return cards.toSorted((one, other) => compare(one.name, other.name) || compare(one.id, other.id));
}
