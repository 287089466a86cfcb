import { z } from 'zod';
import { otherSeat, pairOf, pairSchema, seatSchema, spellingOf } from '#two-seats';
import { BUILT_IN_DECKS, DECK_IDS } from './built-in-decks.js';
import { type DeckEntry, deckListSchema, isSameDeck } from './deck.js';

const ABILITIES = ['ongoing', 'on-entry'] as const;
/** How far a unit's effect reaches: later arrivals too, or only the units that it found. */
export type Abilities = (typeof ABILITIES)[number];

const deckSchema = z
  .union(
    [z.enum(DECK_IDS), deckListSchema],
    `must be a list of cards, or one of: ${DECK_IDS.join(', ')}`,
  )
  .transform((deck) => (typeof deck === 'string' ? BUILT_IN_DECKS[deck].cards : deck));

export const optionsSchema = z
  .strictObject({
    abilities: z
      .enum(ABILITIES)
      .default('ongoing')
      .describe("Whether a unit's effect also reaches units that enter its row later."),
    shuffle: z.boolean().default(true).describe('If false, cards are drawn in the order listed.'),
    starter: seatSchema.optional().describe('Who opens round 1. Without it, a coin decides.'),
    decks: pairSchema(deckSchema)
      .prefault(pairOf(() => 'standard'))
      .describe("For each seat, a built-in deck's id or a list of 25 cards."),
  })
  .meta({ id: 'GwentOptions' });

export type GwentOptions = z.infer<typeof optionsSchema>;

/** Names in one deck that differ only in case or spacing get one spelling, so that they bond. */
export function optionsAsMeant(options: GwentOptions): GwentOptions {
  const respelt = (list: DeckEntry[]): DeckEntry[] => {
    const spelt = spellingOf(list.map(({ name }) => name));
    // Most matches then share one built-in list.
    if (list.every(({ name }) => spelt(name) === name)) return list;
    return list.map((entry) => ({ ...entry, name: spelt(entry.name) }));
  };
  return { ...options, decks: [respelt(options.decks[0]), respelt(options.decks[1])] };
}

export function isFair({ starter, shuffle, decks }: GwentOptions): boolean {
  return starter === undefined && shuffle && isSameDeck(...decks);
}

/** A deck, and the right to start, go with the person. */
export function swapSeats(options: GwentOptions): GwentOptions {
  const { decks, starter } = options;
  return {
    ...options,
    decks: [decks[1], decks[0]],
    ...(starter !== undefined && { starter: otherSeat(starter) }),
  };
}
