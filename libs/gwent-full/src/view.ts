import { z } from 'zod';
import {
  knowsSecretsOf,
  otherSeat,
  pairOf,
  pairSchema,
  type Seat,
  seatSchema,
  type Viewer,
} from '#two-seats';
import {
  byRow,
  type Card,
  cardSchema,
  facesWith,
  factionSchema,
  leaderSchema,
  type Row,
} from './card.js';
import { type Choice, choiceSchema, type GwentFullEvent } from './events.js';
import { offered } from './legal-moves.js';
import { phaseOf } from './phases.js';
import { isHidden } from './places.js';
import type { GwentFullState, Side } from './state.js';
import { type Modifier, strengthsIn } from './strength.js';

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

type SideView = GwentFullView['sides'][Seat];

/** Built up from what the viewer may know, so that a new secret in the state stays secret. */
export function view(state: GwentFullState, viewer: Viewer): GwentFullView {
  const { round, starter, weather, pending, rounds } = state;
  return {
    phase: phaseOf(state),
    round,
    starter,
    weather: weather.map(({ seat, card }) => ({ seat, ...card })),
    pending: pending && viewChoice(state, pending, viewer),
    rounds,
    sides: pairOf((seat) => viewSide(state, seat, viewer)),
  };
}

function viewChoice(
  state: GwentFullState,
  choice: Choice,
  viewer: Viewer,
): GwentFullView['pending'] {
  const sees = !isHidden(choice.from) || knowsSecretsOf(viewer, choice.seat);
  return { ...choice, cards: sees ? offered(state, choice) : null };
}

function viewSide(state: GwentFullState, seat: Seat, viewer: Viewer): SideView {
  const side = state.sides[seat];
  const rows = byRow((row) => viewRow(state, seat, row));
  const seesHand = knowsSecretsOf(viewer, seat);
  return {
    faction: side.faction.id,
    perk: side.faction.perk,
    leader: side.leader,
    leaderUsed: side.leaderUsed,
    gems: side.gems,
    passed: side.passed,
    total: rows.melee.total + rows.ranged.total + rows.siege.total,
    redrawsLeft: side.redrawsLeft,
    handCount: side.hand.length,
    deckCount: side.deck.length,
    hand: seesHand ? side.hand : null,
    known: seesHand ? [] : knownIn(side, viewer.seat === otherSeat(seat)),
    discard: side.discard,
    rows,
  };
}

/** Never in the hand's order, which is the order of the deck that it was drawn from. */
function knownIn({ hand, shown, peeked }: Side, isOpponent: boolean): Card[] {
  const ids = new Set(isOpponent ? [...peeked, ...shown] : shown);
  return [...ids].flatMap((id) => hand.filter((card) => card.id === id));
}

function viewRow(state: GwentFullState, seat: Seat, row: Row): SideView['rows'][Row] {
  const { rows, slots } = state.sides[seat];
  const steps = new Map(rows[row].map((card): [Card, Modifier[]] => [card, []]));
  const strengths = strengthsIn(state, seat, row, (card, step) => steps.get(card)?.push(step));
  const units = rows[row].map((card, place) => ({
    ...card,
    currentStrength: strengths[place] ?? 0,
    modifiers: steps.get(card) ?? [],
  }));
  const total = strengths.reduce((sum, strength) => sum + strength, 0);
  return { total, slot: slots[row], units };
}

/** What is left of an event's data for this viewer, or null if nothing in it is hidden. */
export function redact({ type, data }: GwentFullEvent, viewer: Viewer): object | null {
  switch (type) {
    case 'DeckShuffled':
      return { seat: data.seat };
    case 'CardsDrawn': {
      const { seat, count, cause } = data;
      return knowsSecretsOf(viewer, seat) ? null : { seat, count, cause };
    }
    case 'CardRedrawn': {
      const { seat, card, drawn } = data;
      return knowsSecretsOf(viewer, seat) ? { seat, card, drawn } : { seat };
    }
    case 'CardChosen': {
      const { seat, from, row } = data;
      return !isHidden(from) || knowsSecretsOf(viewer, seat) ? null : { seat, from, row };
    }
    case 'CardMoved': {
      const { from, to, cause, sourceId } = data;
      const seen = !isHidden(from) || !isHidden(to) || knowsSecretsOf(viewer, to.seat);
      return seen ? null : { from, to, cause, sourceId };
    }
    case 'HandPeeked':
      return knowsSecretsOf(viewer, data.seat) ? null : { seat: data.seat, count: data.count };
    case 'StarterChosen':
    case 'HandKept':
    case 'RoundStarted':
    case 'CardPlayed':
    case 'LeaderUsed':
    case 'ChoiceAsked':
    case 'UnitTransformed':
    case 'UnitHeld':
    case 'WeatherSet':
    case 'WeatherCleared':
    case 'PlayerPassed':
    case 'RoundEnded':
    case 'GemLost':
      return null;
  }
}
