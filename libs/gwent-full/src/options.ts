import { z } from 'zod';
import { otherSeat, pairSchema, seatSchema } from '#two-seats';
import { loadoutSchema } from './loadout.js';

export const optionsSchema = z
  .strictObject({
    shuffle: z.boolean().default(true).describe('If false, cards are drawn in the order listed.'),
    starter: seatSchema.optional().describe('Who opens round 1, whatever the perks.'),
    redraws: z.int().min(0).max(2).default(2).describe('How many cards each seat may redraw.'),
    anyDeck: z.boolean().default(false).describe('If true, decks need not be ranked ones.'),
    decks: pairSchema(loadoutSchema)
      .optional()
      .describe('Set by the server once the match starts. Each player brings theirs as `deck`.'),
  })
  .meta({ id: 'GwentFullOptions' });

export type GwentFullOptions = z.infer<typeof optionsSchema>;

export function isFair({ starter, shuffle, decks }: GwentFullOptions): boolean {
  return starter === undefined && shuffle && (decks?.every(({ ranked }) => ranked) ?? true);
}

/** A deck, and the right to start, go with the person. */
export function swapSeats(options: GwentFullOptions): GwentFullOptions {
  const { decks, starter } = options;
  return {
    ...options,
    ...(decks && { decks: [decks[1], decks[0]] }),
    ...(starter !== undefined && { starter: otherSeat(starter) }),
  };
}
