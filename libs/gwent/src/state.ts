import { below, type Chance, type Pair, pairOf, randomUuid, type Seat, withSeat } from '#two-seats';
import type { Card, Unit, Weather } from './card.js';
import { cardsOf } from './deck.js';
import type { Abilities, GwentOptions } from './options.js';
import { byRow, type ByRow } from './row.js';

const GEMS = 2;

/** All that belongs to one seat. */
export interface Side {
  readonly gems: number;
  readonly passed: boolean;
  /** The next card to be drawn is first. */
  readonly deck: readonly Card[];
  readonly hand: readonly Card[];
  readonly discard: readonly Card[];
  /** Units stand in the order in which they entered. */
  readonly rows: ByRow<readonly Unit[]>;
}

/** Where every card is. Current strengths are not here: they are always derived. */
export interface GwentState {
  readonly abilities: Abilities;
  readonly shuffle: boolean;
  /** The seat that opens round 1. */
  readonly starter: Seat;
  /** 0 until the first round starts. */
  readonly round: number;
  /** Whose turn it is while neither seat has passed. */
  readonly turn: Seat;
  readonly weather: { readonly seat: Seat; readonly card: Weather } | null;
  readonly sides: Pair<Side>;
  readonly rounds: readonly { readonly totals: Pair<number>; readonly winner: Seat | null }[];
}

export const EMPTY_ROWS: ByRow<readonly Unit[]> = byRow(() => []);

/** Both decks in the order listed, and the coin tossed. */
export function setUp(options: GwentOptions, chance: Chance): GwentState {
  const starter = options.starter ?? (below(chance('coin'), 2) === 0 ? 0 : 1);
  return {
    abilities: options.abilities,
    shuffle: options.shuffle,
    starter,
    round: 0,
    turn: starter,
    weather: null,
    sides: pairOf((seat) => {
      const ids = chance(`cards/${seat}`);
      const deck = cardsOf(options.decks[seat], () => randomUuid(ids));
      return { gems: GEMS, passed: false, deck, hand: [], discard: [], rows: EMPTY_ROWS };
    }),
    rounds: [],
  };
}

// These two mean `{ ...old, ...changes }`. Spelling the fields out makes a search several times faster.

export function sideWith(side: Side, changes: Partial<Side>): Side {
  const {
    gems = side.gems,
    passed = side.passed,
    deck = side.deck,
    hand = side.hand,
    discard = side.discard,
    rows = side.rows,
  } = changes;
  return { gems, passed, deck, hand, discard, rows };
}

export function stateWith(
  state: GwentState,
  changes: Partial<Omit<GwentState, 'abilities' | 'shuffle' | 'starter'>>,
): GwentState {
  const { abilities, shuffle, starter } = state;
  const {
    round = state.round,
    turn = state.turn,
    weather = state.weather,
    sides = state.sides,
    rounds = state.rounds,
  } = changes;
  return { abilities, shuffle, starter, round, turn, weather, sides, rounds };
}

export function changeSide(state: GwentState, seat: Seat, changes: Partial<Side>): GwentState {
  return stateWith(state, {
    sides: withSeat(state.sides, seat, sideWith(state.sides[seat], changes)),
  });
}
