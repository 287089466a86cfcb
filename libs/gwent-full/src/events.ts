import { z } from 'zod';
import { factSchema, pairSchema, seatSchema as seat, type Unredacted } from '#two-seats';
import { cardSchema as card, leaderSchema, ROWS } from './card.js';

const round = z.int();
const row = z.enum(ROWS);
const cards = z.array(card);
const cause = z.string().describe("The id of an effect, a perk or a leader's ability.");
const sourceId = z.uuid().nullable().describe('The card whose effect it is, if a card has it.');
const SECRET = 'Hidden from all but that seat while the match runs.';

const placeSchema = z
  .object({
    zone: z.enum(['deck', 'hand', 'discard', 'row', 'slot', 'weather', 'nowhere']),
    seat,
    row: row.optional().describe('For `row` and `slot`.'),
  })
  .meta({ id: 'GwentFullPlace' });
/**
 * Where a card is. One that an effect makes comes from `nowhere`, and goes back there. A special
 * scorch is there while it strikes.
 */
export type Place = z.infer<typeof placeSchema>;

const triggerSchema = z
  .object({
    effect: z.string(),
    when: z.enum(['enters', 'leaves']),
    seat: seat.describe('Who played the card, or whose side it left.'),
    card,
    row: row.nullable(),
    targetId: z.uuid().nullable(),
  })
  .meta({ id: 'GwentFullTrigger' });
/** A card's effect that has been set off, and has yet to resolve. */
export type Trigger = z.infer<typeof triggerSchema>;

export const choiceSchema = z
  .object({
    seat,
    reason: cause,
    from: placeSchema.describe('Where the cards to choose from are.'),
    sourceId,
    step: z.int().describe('How many choices the same effect has asked before this one.'),
    waiting: z.array(triggerSchema).describe('The effects that resolve after it, in order.'),
  })
  .meta({ id: 'GwentFullChoice' });
/** A question that pauses the turn. */
export type Choice = z.infer<typeof choiceSchema>;

export const eventSchema = z
  .discriminatedUnion('type', [
    factSchema('StarterChosen', 'The seat with `initiative` picked who opens.', {
      seat,
      starter: seat,
    }),
    factSchema('DeckShuffled', "A deck's new order, top card first.", {
      seat,
      cardIds: z.array(z.uuid()).optional().describe('Hidden from everyone while the match runs.'),
    }),
    factSchema('CardsDrawn', 'Cards go from the top of a deck to the hand.', {
      seat,
      count: z.int(),
      cause: cause.nullable().describe('Null for the deal.'),
      cards: cards.optional().describe(SECRET),
    }),
    factSchema('CardRedrawn', 'The top card is taken, and `card` goes into the deck.', {
      seat,
      card: card.optional().describe(SECRET),
      drawn: card.optional().describe(SECRET),
      place: z
        .int()
        .optional()
        .describe('From the top. Hidden from everyone while the match runs.'),
    }),
    factSchema('HandKept', 'A seat has done redrawing.', { seat, automatic: z.boolean() }),
    factSchema('RoundStarted', 'Nobody has passed, and `starter` opens.', { round, starter: seat }),
    factSchema('CardPlayed', 'A card goes from the hand to its place.', {
      seat,
      card,
      to: placeSchema,
      targetId: z.uuid().nullable().describe('The unit that a decoy takes.'),
    }),
    factSchema('LeaderUsed', "A leader's ability is spent.", { seat, leader: leaderSchema }),
    factSchema('ChoiceAsked', 'The turn pauses until this seat has chosen.', choiceSchema.shape),
    factSchema('CardChosen', 'The answer to a choice.', {
      seat,
      from: placeSchema,
      cardId: z
        .uuid()
        .optional()
        .describe('Hidden from all but that seat, if it is in a hand or deck.'),
      row: row.nullable(),
    }),
    factSchema('CardMoved', 'An effect moves a card.', {
      card: card.optional().describe('Hidden from all but its seat, if it goes from deck to hand.'),
      from: placeSchema,
      to: placeSchema,
      cause,
      sourceId,
    }),
    factSchema('UnitTransformed', 'A berserker turns into this card, under its old id.', {
      seat,
      row,
      card,
    }),
    factSchema('UnitHeld', 'This unit stays on the board for the next round.', { seat, card }),
    factSchema('HandPeeked', "A seat sees some of the opponent's hand.", {
      seat,
      count: z.int(),
      cards: cards.optional().describe(SECRET),
    }),
    factSchema('WeatherSet', 'The card just played adds to the weather.', { seat, card }),
    factSchema('WeatherCleared', "All weather goes to its players' discard piles.", {
      seat,
      cardIds: z.array(z.uuid()),
    }),
    factSchema('PlayerPassed', 'A seat is out for the round.', { seat, automatic: z.boolean() }),
    factSchema('RoundEnded', 'Both seats have passed.', {
      round,
      totals: pairSchema(z.int()),
      winner: seat.nullable(),
    }),
    factSchema('GemLost', 'A seat did not win the round.', { seat, gemsLeft: z.int() }),
  ])
  .meta({ id: 'GwentFullEvent' });

/** An event as the rules record it, with the fields that some viewers do not get. */
export type GwentFullEvent = Unredacted<z.infer<typeof eventSchema>>;
