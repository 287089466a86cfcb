import { z } from 'zod';
import {
  factSchema,
  knowsSecretsOf,
  pairSchema,
  seatSchema as seat,
  type Unredacted,
  type Viewer,
} from '#two-seats';
import { cardSchema, weatherSchema } from './card.js';

const round = z.int();
const cardIds = z.array(z.uuid());
const cards = z.array(cardSchema);

export const eventSchema = z
  .discriminatedUnion('type', [
    factSchema('RoundStarted', 'The board is cleared, and nobody has passed.', { round }),
    factSchema('DeckShuffled', "A deck's new order, top card first.", {
      seat,
      cardIds: cardIds.optional().describe('Hidden from everyone while the match runs.'),
    }),
    factSchema('CardsDrawn', 'Cards go from the top of a deck to the hand.', {
      seat,
      count: z.int(),
      cards: cards.optional().describe('Hidden from all but that seat while the match runs.'),
    }),
    factSchema('CardPlayed', "A unit enters its row; weather goes to its owner's discard pile.", {
      seat,
      card: cardSchema,
    }),
    factSchema('WeatherSet', 'The card just played takes the slot from the one in it.', {
      seat,
      card: weatherSchema,
    }),
    factSchema('WeatherCleared', 'The slot is emptied.', {
      seat,
      cardIds: cardIds.describe('The card that was in the slot, if there was one.'),
    }),
    factSchema('PlayerPassed', 'A seat is out for the round.', { seat, automatic: z.boolean() }),
    factSchema('RoundEnded', 'Both seats have passed.', {
      round,
      totals: pairSchema(z.int()),
      winner: seat.nullable(),
    }),
    factSchema('GemLost', 'A seat did not win the round.', { seat, gemsLeft: z.int() }),
  ])
  .meta({ id: 'GwentEvent' });

/** An event as the rules record it, with the fields that some viewers do not get. */
export type GwentEvent = Unredacted<z.infer<typeof eventSchema>>;

export function redact({ type, data }: GwentEvent, viewer: Viewer): object | null {
  switch (type) {
    case 'DeckShuffled':
      return { seat: data.seat };
    case 'CardsDrawn':
      return knowsSecretsOf(viewer, data.seat) ? null : { seat: data.seat, count: data.count };
    case 'RoundStarted':
    case 'CardPlayed':
    case 'WeatherSet':
    case 'WeatherCleared':
    case 'PlayerPassed':
    case 'RoundEnded':
    case 'GemLost':
      return null;
  }
}
