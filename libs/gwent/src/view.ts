import { z } from 'zod';
import { knowsSecretsOf, pairOf, pairSchema, type Seat, seatSchema, type Viewer } from '#two-seats';
import { cardSchema, type Unit, unitSchema, weatherSchema } from './card.js';
import { byRow } from './row.js';
import { currentStrength } from './scoring.js';
import type { GwentState } from './state.js';

const modifierSchema = z.object({ effect: z.string(), sourceId: z.uuid(), strength: z.int() });

const placedUnitSchema = unitSchema
  .extend({
    currentStrength: z.int(),
    modifiers: z
      .array(modifierSchema)
      .describe('The steps to it, each with the strength after it.'),
  })
  .meta({ id: 'GwentPlacedUnit' });

const rowSchema = z
  .object({ total: z.int(), units: z.array(placedUnitSchema) })
  .meta({ id: 'GwentRow' });

const sideSchema = z
  .object({
    gems: z.int(),
    passed: z.boolean(),
    total: z.int(),
    handCount: z.int(),
    deckCount: z.int(),
    hand: z.array(cardSchema).readonly().nullable().describe('Null where you may not see it.'),
    discard: z.array(cardSchema).readonly(),
    rows: z.object(byRow(() => rowSchema)),
  })
  .meta({ id: 'GwentSide' });

export const viewSchema = z
  .object({
    round: z.int(),
    starter: seatSchema.describe('The seat that opens rounds 1 and 3.'),
    weather: weatherSchema.extend({ seat: seatSchema }).nullable(),
    rounds: z
      .array(z.object({ totals: pairSchema(z.int()), winner: seatSchema.nullable() }))
      .readonly(),
    sides: pairSchema(sideSchema),
  })
  .meta({ id: 'GwentState' });

/** The board as one viewer may see it. */
export type GwentView = z.infer<typeof viewSchema>;

/** Built up from what the viewer may know, so that a new secret in the state stays secret. */
export function view(state: GwentState, viewer: Viewer): GwentView {
  const { round, starter, weather, rounds } = state;
  return {
    round,
    starter,
    weather: weather && { seat: weather.seat, ...weather.card },
    rounds,
    sides: pairOf((seat) => viewSide(state, seat, viewer)),
  };
}

function viewSide(state: GwentState, seat: Seat, viewer: Viewer): z.infer<typeof sideSchema> {
  const side = state.sides[seat];
  const rows = byRow((row) => sharedRow(state, side.rows[row]));
  return {
    gems: side.gems,
    passed: side.passed,
    total: rows.melee.total + rows.ranged.total + rows.siege.total,
    handCount: side.hand.length,
    deckCount: side.deck.length,
    hand: knowsSecretsOf(viewer, seat) ? side.hand : null,
    discard: side.discard,
    rows,
  };
}

const rowViews = new WeakMap<
  readonly Unit[],
  { weather: GwentState['weather']; view: z.infer<typeof rowSchema> }
>();

/** A row looks the same to all, and a move changes few rows. So its view is made once, and a patch passes over it. */
function sharedRow(state: GwentState, row: readonly Unit[]): z.infer<typeof rowSchema> {
  const known = rowViews.get(row);
  if (known?.weather === state.weather) return known.view;
  const view = viewRow(state, row);
  rowViews.set(row, { weather: state.weather, view });
  return view;
}

function viewRow(state: GwentState, row: readonly Unit[]): z.infer<typeof rowSchema> {
  const units = row.map((unit) => {
    const modifiers: z.infer<typeof modifierSchema>[] = [];
    const strength = currentStrength(state, row, unit, (modifier) => modifiers.push(modifier));
    return Object.assign({}, unit, { currentStrength: strength, modifiers });
  });
  return { total: units.reduce((total, unit) => total + unit.currentStrength, 0), units };
}
