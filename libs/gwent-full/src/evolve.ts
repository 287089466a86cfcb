import { otherSeat, pairOf, type Seat } from '#two-seats';
import { byRow, type Card, ROWS } from './card.js';
import type { GwentFullEvent, Place } from './events.js';
import { moverOf } from './move.js';
import { isHidden, put, take } from './places.js';
import { changeSide, EMPTY_SLOTS, type GwentFullState, type Side } from './state.js';

/** Moves cards as an event says. It decides nothing and draws no chance. */
export function evolve(state: GwentFullState, event: GwentFullEvent): GwentFullState {
  const next = after(state, event);
  const seat = moverOf(event);
  return seat === null ? next : changeSide(next, seat, { moves: next.sides[seat].moves + 1 });
}

function after(state: GwentFullState, { type, data }: GwentFullEvent): GwentFullState {
  switch (type) {
    case 'StarterChosen':
      return { ...state, starter: data.starter, turn: data.starter };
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
    case 'CardRedrawn': {
      const { deck, hand, redrawsLeft } = state.sides[data.seat];
      return changeSide(state, data.seat, {
        deck: deck.slice(1).toSpliced(data.place, 0, data.card),
        hand: replaced(hand, data.card.id, data.drawn),
        redrawsLeft: redrawsLeft - 1,
      });
    }
    case 'HandKept':
      return changeSide(state, data.seat, { redrawsLeft: 0 });
    case 'RoundStarted': {
      const cleared = withoutWeather(state);
      const sides = pairOf((seat) => swept(cleared.sides[seat]));
      return { ...cleared, round: data.round, starter: data.starter, turn: data.starter, sides };
    }
    case 'CardPlayed':
      return endTurn(
        moved(state, data.card, { zone: 'hand', seat: data.seat }, data.to),
        data.seat,
      );
    case 'LeaderUsed':
      return endTurn(changeSide(state, data.seat, { leaderUsed: true }), data.seat);
    case 'ChoiceAsked':
      return { ...state, pending: data };
    case 'CardChosen':
      return { ...state, pending: null };
    case 'CardMoved':
      return moved(state, data.card, data.from, data.to);
    case 'UnitTransformed': {
      const { rows } = state.sides[data.seat];
      const row = replaced(rows[data.row], data.card.id, data.card);
      return changeSide(state, data.seat, { rows: { ...rows, [data.row]: row } });
    }
    case 'UnitHeld':
      return changeSide(state, data.seat, { held: data.card.id });
    case 'HandPeeked':
      return changeSide(state, otherSeat(data.seat), { peeked: data.cards.map(({ id }) => id) });
    case 'WeatherSet':
      return state;
    case 'WeatherCleared':
      return withoutWeather(state);
    case 'PlayerPassed':
      return changeSide(state, data.seat, { passed: true });
    case 'RoundEnded':
      return { ...state, rounds: [...state.rounds, { totals: data.totals, winner: data.winner }] };
    case 'GemLost':
      return changeSide(state, data.seat, { gems: data.gemsLeft });
  }
}

/** A pending choice comes before `turn`, so the turn can be handed over as soon as it is spent. */
function endTurn(state: GwentFullState, seat: Seat): GwentFullState {
  return { ...state, turn: otherSeat(seat) };
}

function moved(state: GwentFullState, card: Card, from: Place, to: Place): GwentFullState {
  const next = put(take(state, card, from), card, to);
  if (to.zone !== 'hand' || isHidden(from)) return next;
  return changeSide(next, to.seat, { shown: [...next.sides[to.seat].shown, card.id] });
}

function cardIn(deck: readonly Card[], id: string): Card {
  const card = deck.find((held) => held.id === id);
  if (card) return card;
  throw new RangeError(`A shuffle names card ${id}, which is not in that deck.`);
}

function replaced(cards: readonly Card[], id: string, by: Card): Card[] {
  return cards.map((card) => (card.id === id ? by : card));
}

function withoutWeather(state: GwentFullState): GwentFullState {
  return state.weather.reduce<GwentFullState>(
    (next, { seat, card }) => put(next, card, { zone: 'discard', seat }),
    { ...state, weather: [] },
  );
}

/** Rows and slots are discarded, but a held unit stays and a summoned card vanishes. */
function swept(side: Side): Side {
  const board = ROWS.flatMap((row) => side.rows[row].concat(side.slots[row] ?? []));
  return {
    ...side,
    passed: false,
    discard: side.discard.concat(board.filter((card) => card.id !== side.held && !card.summoned)),
    rows: byRow((row) => side.rows[row].filter(({ id }) => id === side.held)),
    slots: EMPTY_SLOTS,
    agile: side.agile.filter((id) => id === side.held),
    held: null,
  };
}
