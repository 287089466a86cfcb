import { otherSeat, pairOf, type Seat, withSeat } from '#match';
import type { Card } from './card.js';
import type { GwentEvent } from './events.js';
import { ROWS } from './row.js';
import { EMPTY_ROWS, type GwentState, type Side } from './state.js';

/** Moves cards as an event says. It decides nothing and draws no chance. */
export function evolve(state: GwentState, { type, data }: GwentEvent): GwentState {
  switch (type) {
    case 'RoundStarted': {
      const cleared = emptySlot(state);
      const sides = pairOf((seat) => clearRows(cleared.sides[seat]));
      return { ...cleared, round: data.round, turn: opener(state.starter, data.round), sides };
    }
    case 'DeckShuffled':
      return changeSide(state, data.seat, (side) => {
        const deck = data.cardIds.map((id) => {
          const card = side.deck.find((held) => held.id === id);
          if (card) return card;
          throw new RangeError(`A shuffle names card ${id}, which is not in that deck.`);
        });
        return { ...side, deck };
      });
    case 'CardsDrawn':
      return changeSide(state, data.seat, (side) => ({
        ...side,
        deck: side.deck.slice(data.count),
        hand: [...side.hand, ...data.cards],
      }));
    case 'CardPlayed': {
      const sides = withSeat(state.sides, data.seat, place(state.sides[data.seat], data.card));
      return { ...state, turn: otherSeat(data.seat), sides };
    }
    case 'WeatherSet':
      return changeSide({ ...emptySlot(state), weather: data }, data.seat, (side) => ({
        ...side,
        discard: without(side.discard, data.card),
      }));
    case 'WeatherCleared':
      return emptySlot(state);
    case 'PlayerPassed':
      return changeSide(state, data.seat, (side) => ({ ...side, passed: true }));
    case 'RoundEnded':
      return { ...state, rounds: [...state.rounds, { totals: data.totals, winner: data.winner }] };
    case 'GemLost':
      return changeSide(state, data.seat, (side) => ({ ...side, gems: data.gemsLeft }));
  }
}

/** The seats take turns to open a round. */
function opener(starter: Seat, round: number): Seat {
  return round % 2 === 1 ? starter : otherSeat(starter);
}

function changeSide(state: GwentState, seat: Seat, change: (side: Side) => Side): GwentState {
  return { ...state, sides: withSeat(state.sides, seat, change(state.sides[seat])) };
}

function without(cards: readonly Card[], { id }: Card): Card[] {
  return cards.filter((card) => card.id !== id);
}

function place(side: Side, card: Card): Side {
  const hand = without(side.hand, card);
  return card.type === 'unit'
    ? { ...side, hand, rows: { ...side.rows, [card.row]: [...side.rows[card.row], card] } }
    : { ...side, hand, discard: [...side.discard, card] };
}

function emptySlot(state: GwentState): GwentState {
  const { weather } = state;
  if (weather === null) return state;
  return changeSide({ ...state, weather: null }, weather.seat, (side) => ({
    ...side,
    discard: [...side.discard, weather.card],
  }));
}

function clearRows(side: Side): Side {
  const discard = side.discard.concat(...ROWS.map((row) => side.rows[row]));
  return { ...side, passed: false, discard, rows: EMPTY_ROWS };
}
