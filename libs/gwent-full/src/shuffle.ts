import { type Seat, shuffled } from '#match';
import type { Board } from './effects/effect.js';

/** It does nothing in a match whose `shuffle` is off. */
export function shuffleDeck(board: Board, seat: Seat): void {
  if (!board.state.shuffle) return;
  const ids = board.state.sides[seat].deck.map(({ id }) => id);
  board.record({ type: 'DeckShuffled', data: { seat, cardIds: shuffled(board.random, ids) } });
}
