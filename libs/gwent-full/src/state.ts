import { otherSeat, type Pair, type Seat, withSeat } from '#two-seats';
import { byRow, type Card, type Faction, type Leader, type Row } from './card.js';
import type { Choice } from './events.js';

/** All that belongs to one seat. */
export interface Side {
  readonly faction: Faction;
  readonly leader: Leader;
  readonly leaderUsed: boolean;
  readonly gems: number;
  readonly passed: boolean;
  /** 0 once the hand is kept. */
  readonly redrawsLeft: number;
  /** How many moves the seat has made. It gives each move a stream of chance of its own. */
  readonly moves: number;
  /** The next card to be drawn is first. */
  readonly deck: readonly Card[];
  readonly hand: readonly Card[];
  readonly discard: readonly Card[];
  /** Units and decoys, in the order in which they entered. */
  readonly rows: Readonly<Record<Row, readonly Card[]>>;
  readonly slots: Readonly<Record<Row, Card | null>>;
  /** The ids of the agile units on this side in their order of entry, which two rows cannot tell. */
  readonly agile: readonly string[];
  /** The ids of the cards that everyone saw go into this hand. */
  readonly shown: readonly string[];
  /** The ids of the cards in this hand that the opponent has peeked at. */
  readonly peeked: readonly string[];
  /** Between two rounds, the id of the unit that stays on the board. */
  readonly held: string | null;
}

/** Where every card is. Current strengths are not here: they are always derived. */
export interface GwentFullState {
  readonly shuffle: boolean;
  /** 0 until the first round starts. */
  readonly round: number;
  /** Who opens this round. Null until the seat with `initiative` has picked. */
  readonly starter: Seat | null;
  /** Whose turn it is while neither seat has passed. Before a starter is picked, who picks. */
  readonly turn: Seat;
  readonly weather: readonly { readonly seat: Seat; readonly card: Card }[];
  /** The choice that has paused the turn, with the effects that wait for it. */
  readonly pending: Choice | null;
  readonly sides: Pair<Side>;
  readonly rounds: readonly { readonly totals: Pair<number>; readonly winner: Seat | null }[];
}

export const EMPTY_ROWS: Side['rows'] = byRow(() => []);
export const EMPTY_SLOTS: Side['slots'] = byRow(() => null);

export function changeSide(
  state: GwentFullState,
  seat: Seat,
  changes: Partial<Side>,
): GwentFullState {
  const side = state.sides[seat];
  // Spelled out, because spreading changes of so many shapes took a fifth of a search's time.
  const changed: Side = {
    faction: changes.faction ?? side.faction,
    leader: changes.leader ?? side.leader,
    leaderUsed: changes.leaderUsed ?? side.leaderUsed,
    gems: changes.gems ?? side.gems,
    passed: changes.passed ?? side.passed,
    redrawsLeft: changes.redrawsLeft ?? side.redrawsLeft,
    moves: changes.moves ?? side.moves,
    deck: changes.deck ?? side.deck,
    hand: changes.hand ?? side.hand,
    discard: changes.discard ?? side.discard,
    rows: changes.rows ?? side.rows,
    slots: changes.slots ?? side.slots,
    agile: changes.agile ?? side.agile,
    shown: changes.shown ?? side.shown,
    peeked: changes.peeked ?? side.peeked,
    held: changes.held === undefined ? side.held : changes.held,
  };
  const { shuffle, round, starter, turn, weather, pending, rounds } = state;
  const sides = withSeat(state.sides, seat, changed);
  return { shuffle, round, starter, turn, weather, pending, sides, rounds };
}

export function isSilenced({ sides }: GwentFullState, seat: Seat): boolean {
  return sides[otherSeat(seat)].leader.ability === 'silence';
}

/** True if this seat's leader has that ability, and is not silenced. */
export function hasAbility(state: GwentFullState, seat: Seat, ability: string): boolean {
  return state.sides[seat].leader.ability === ability && !isSilenced(state, seat);
}

export function eitherHasAbility(state: GwentFullState, ability: string): boolean {
  return hasAbility(state, 0, ability) || hasAbility(state, 1, ability);
}
