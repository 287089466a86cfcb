import type { Seat } from '#two-seats';
import { type Card, isAgile, type Row, ROWS } from './card.js';
import type { Place } from './events.js';
import { changeSide, type GwentFullState } from './state.js';

/** A card in one of the rows. */
export interface Standing {
  readonly card: Card;
  readonly seat: Seat;
  readonly row: Row;
}

/** The units and decoys on one side, row by row. */
export function standingOn({ sides }: GwentFullState, seat: Seat): Standing[] {
  return ROWS.flatMap((row) => sides[seat].rows[row].map((card) => ({ card, seat, row })));
}

/** The state with a card taken out of a place. What was known of it in a hand is forgotten. */
export function take(state: GwentFullState, { id }: Card, from: Place): GwentFullState {
  const { zone, seat } = from;
  const side = state.sides[seat];
  const without = (cards: readonly Card[]): Card[] => cards.filter((card) => card.id !== id);
  switch (zone) {
    case 'deck':
      return changeSide(state, seat, { deck: without(side.deck) });
    case 'discard':
      return changeSide(state, seat, { discard: without(side.discard) });
    case 'hand':
      return changeSide(state, seat, {
        hand: without(side.hand),
        shown: side.shown.filter((known) => known !== id),
        peeked: side.peeked.filter((known) => known !== id),
      });
    case 'row': {
      const row = rowOf(from);
      return changeSide(state, seat, {
        rows: { ...side.rows, [row]: without(side.rows[row]) },
        agile: side.agile.filter((other) => other !== id),
      });
    }
    case 'slot':
      return changeSide(state, seat, { slots: { ...side.slots, [rowOf(from)]: null } });
    case 'weather':
      return { ...state, weather: state.weather.filter(({ card }) => card.id !== id) };
    case 'nowhere':
      return state;
  }
}

/** The state with a card added to a place: at the end of a row, or the bottom of a deck. */
export function put(state: GwentFullState, card: Card, to: Place): GwentFullState {
  const { zone, seat } = to;
  const side = state.sides[seat];
  switch (zone) {
    case 'deck':
      return changeSide(state, seat, { deck: [...side.deck, card] });
    case 'discard':
      return changeSide(state, seat, { discard: [...side.discard, card] });
    case 'hand':
      return changeSide(state, seat, { hand: [...side.hand, card] });
    case 'row': {
      const row = rowOf(to);
      return changeSide(state, seat, {
        rows: { ...side.rows, [row]: [...side.rows[row], card] },
        agile: isAgile(card) ? [...side.agile, card.id] : side.agile,
      });
    }
    case 'slot':
      return changeSide(state, seat, { slots: { ...side.slots, [rowOf(to)]: card } });
    case 'weather':
      return { ...state, weather: [...state.weather, { seat, card }] };
    case 'nowhere':
      return state;
  }
}

/** True of a place whose cards only its own seat may see. */
export function isHidden({ zone }: Place): boolean {
  return zone === 'deck' || zone === 'hand';
}

function rowOf({ zone, row }: Place): Row {
  if (row) return row;
  throw new RangeError(`A place in a ${zone} names its row.`);
}
