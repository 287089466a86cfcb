import { type Random, type Seat, shuffled } from '#two-seats';
import type { Card, Row, Unit } from '../card.js';
import type { Choice, GwentFullEvent, Place, Trigger } from '../events.js';
import type { Standing } from '../places.js';
import type { GwentFullState } from '../state.js';

/** What an event names as the reason that a card moved. */
export interface Cause {
  readonly cause: string;
  readonly sourceId: string | null;
}

/** What an effect can see and do while it resolves. */
export interface Board {
  /** The position now, after all that has been recorded. */
  readonly state: GwentFullState;
  /** The move's stream of chance. */
  readonly random: Random;
  record(event: GwentFullEvent): void;
  /** The current strength of each card in a row. */
  strengths(seat: Seat, row: Row): readonly number[];
  draw(seat: Seat, count: number, cause: string | null): void;
  /** Sets off no entering effect. A card that leaves the rows sets off its leaving effects. */
  move(card: Card, from: Place, to: Place, why: Cause): void;
  /** Plays a card for the seat that `from` belongs to. An agile unit with no `row` goes to melee. */
  play(card: Card, from: Place, why: Cause, row?: Row): void;
  /** Pauses all effects until a seat has chosen. It is the last thing that a hook does. */
  ask(question: Omit<Choice, 'waiting'>): void;
}

/** One way to play a card: where it goes, and what a move says to pick that way. */
export interface Way {
  readonly to: Place;
  readonly row?: Row;
  readonly targetId?: string;
}

/** The row that is being scored. */
export interface Scene {
  readonly state: GwentFullState;
  readonly seat: Seat;
  readonly row: Row;
  readonly cards: readonly Card[];
}

/** The steps from a printed strength to a current one, in order. */
export const STEP = { weather: 1, spies: 2, bond: 3, boost: 4, horn: 5 } as const;

/** How a card in a row, its slot or the weather changes that row's units, heroes aside. */
export interface StrengthRule {
  readonly step: (typeof STEP)[keyof typeof STEP];
  /** True if a second source adds nothing. */
  readonly once?: true;
  reaches(source: Card | null, target: Unit, scene: Scene): boolean;
  change(strength: number, target: Unit, scene: Scene): number;
}

/** The two halves of a choice that an effect or a leader asks. */
export interface ChoiceRule {
  /** True if the card is played, so that an agile one needs a row. */
  readonly plays?: true;
  offers(state: GwentFullState, choice: Choice): readonly Card[];
  answer(board: Board, choice: Choice, card: Card, row?: Row): void;
}

/** What a card's effect is. It has only the hooks that it needs. */
export interface Effect {
  readonly description: string;
  /** The types of card that may have it. */
  readonly on: readonly Card['type'][];
  /** Null for weather and the decoy, which no rule about kinds concerns. */
  readonly kind: 'lasting' | 'entering' | 'leaving' | null;
  /** For weather, the rows that it reaches. */
  readonly rows?: readonly Row[];
  /** True if its card must say what it `becomes`. */
  readonly needsBecomes?: true;
  /** True if its unit enters the opponent's row. */
  readonly changesSides?: true;
  readonly strength?: StrengthRule;
  readonly choice?: ChoiceRule;
  /** Where a special may be played. Without this, it goes to the discard pile. */
  ways?(state: GwentFullState, seat: Seat): Way[];
  enters?(board: Board, trigger: Trigger): void;
  leaves?(board: Board, trigger: Trigger): void;
  /** Called for each card in a row that has the effect, whenever a card has come to that row. */
  watches?(board: Board, standing: Standing): void;
}

export function causeOf({ effect, card }: Trigger): Cause {
  return { cause: effect, sourceId: card.id };
}

export function causeOfChoice({ reason, sourceId }: Choice): Cause {
  return { cause: reason, sourceId };
}

/** It does nothing in a match whose `shuffle` is off. */
export function shuffleDeck(board: Board, seat: Seat): void {
  if (!board.state.shuffle) return;
  const ids = board.state.sides[seat].deck.map(({ id }) => id);
  board.record({ type: 'DeckShuffled', data: { seat, cardIds: shuffled(board.random, ids) } });
}
