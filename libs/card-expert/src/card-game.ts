import type { Pair, Random, Seat } from '#two-seats';
import type { Layer } from './network.js';

/** The cards that a seat has yet to play. The next to be drawn is first in the deck. */
export interface Holding<Card> {
  readonly hand: readonly Card[];
  readonly deck: readonly Card[];
}

/** What the expert reads of a whole position. */
export interface Position<Card = unknown> {
  /** 0 while the hands are still being settled. */
  readonly round: number;
  readonly sides: Pair<Holding<Card> & { readonly passed: boolean }>;
}

export type CardOf<State extends Position> = State['sides'][Seat]['hand'][number];

/** How some player chooses a move. It reads no card that is hidden from that seat. */
export type Habit<State, M> = (state: State, seat: Seat) => M;

/** Describes positions to one seat, from what that seat may know. */
export interface Describer<State> {
  /** The network's inputs. The next call may write over them. */
  describe(state: State): readonly number[];
}

/** A card game for two, played in rounds, as the expert and its trainer need to know it. */
export interface CardGame<State extends Position, M> {
  /** The trained network. */
  readonly layers: readonly Layer[];
  /** False if the decks are in an order that both seats know. */
  readonly isShuffled: boolean;
  describerFor(seat: Seat): Describer<State>;
  toMove(state: State): Seat;
  result(state: State): { readonly winner: Seat | null } | null;
  legalMoves(state: State, seat: Seat): readonly M[];
  /** The moves, less those that differ only in which copy of a card they name. */
  distinct(moves: readonly M[], state: State, seat: Seat): M[];
  /** Also answers any question that the move leads to. */
  play(state: State, seat: Seat, move: M, luck: Random): State;
  withHolding(state: State, seat: Seat, holding: Holding<CardOf<State>>): State;
  /** True if the other seat knows that this card is in the seat's hand. */
  isKnown(state: State, seat: Seat, card: CardOf<State>): boolean;
  /** Players keep or spend the cards of one sort alike. Sorts are numbered from 0 to 13. */
  sortOf(card: CardOf<State>): number;
  /** An opponent like `basic`, and one who saves cards. Each plays alike in like positions. */
  beginner(random: Random): Habit<State, M>;
  careful(random: Random): Habit<State, M>;
}
