import { otherSeat, pairOf, type Seat, withSeat } from '#two-seats';
import type { Card } from './card.js';
import type { GwentEvent } from './events.js';
import { byRow } from './row.js';
import {
  changeSide,
  EMPTY_ROWS,
  type GwentState,
  type Side,
  sideWith,
  stateWith,
} from './state.js';

/** Moves cards as an event says. It decides nothing and draws no chance. */
export function evolve(state: GwentState, { type, data }: GwentEvent): GwentState {
  switch (type) {
    case 'RoundStarted': {
      const cleared = emptySlot(state);
      const sides = pairOf((seat) => clearRows(cleared.sides[seat]));
      return stateWith(cleared, {
        round: data.round,
        turn: opener(state.starter, data.round),
        sides,
      });
    }
    case 'DeckShuffled': {
      const { deck } = state.sides[data.seat];
      return changeSide(state, data.seat, { deck: data.cardIds.map((id) => cardIn(deck, id)) });
    }
    case 'CardsDrawn': {
      const { deck, hand } = state.sides[data.seat];
      return changeSide(state, data.seat, {
        deck: deck.slice(data.count),
        hand: [...hand, ...data.cards],
      });
    }
    case 'CardPlayed': {
      const sides = withSeat(state.sides, data.seat, place(state.sides[data.seat], data.card));
      return stateWith(state, { turn: otherSeat(data.seat), sides });
    }
    case 'WeatherSet': {
      const set = stateWith(emptySlot(state), { weather: data });
      return changeSide(set, data.seat, {
        discard: without(set.sides[data.seat].discard, data.card),
      });
    }
    case 'WeatherCleared':
      return emptySlot(state);
    case 'PlayerPassed':
      return changeSide(state, data.seat, { passed: true });
    case 'RoundEnded':
      return stateWith(state, {
        rounds: [...state.rounds, { totals: data.totals, winner: data.winner }],
      });
    case 'GemLost':
      return changeSide(state, data.seat, { gems: data.gemsLeft });
  }
}

/** The seats take turns to open a round. */
function opener(starter: Seat, round: number): Seat {
  return round % 2 === 1 ? starter : otherSeat(starter);
}

function cardIn(deck: readonly Card[], id: string): Card {
  const card = deck.find((held) => held.id === id);
  if (card) return card;
  throw new RangeError(`A shuffle names card ${id}, which is not in that deck.`);
}

function without(cards: readonly Card[], { id }: Card): Card[] {
  return cards.filter((card) => card.id !== id);
}

function place(side: Side, card: Card): Side {
  const hand = without(side.hand, card);
  if (card.type === 'weather') return sideWith(side, { hand, discard: [...side.discard, card] });
  const rows = byRow((row) => (row === card.row ? [...side.rows[row], card] : side.rows[row]));
  return sideWith(side, { hand, rows });
}

function emptySlot(state: GwentState): GwentState {
  if (state.weather === null) return state;
  const { seat, card } = state.weather;
  return changeSide(stateWith(state, { weather: null }), seat, {
    discard: [...state.sides[seat].discard, card],
  });
}

function clearRows(side: Side): Side {
  const { melee, ranged, siege } = side.rows;
  return sideWith(side, {
    passed: false,
    discard: side.discard.concat(melee, ranged, siege),
    rows: EMPTY_ROWS,
  });
}
