import { below, type Seat, SEATS } from '#match';
import type { Card } from './card.js';
import type { Resolution } from './resolution.js';
import { startRound } from './rounds.js';
import { shuffleDeck } from './shuffle.js';
import { hasAbility } from './state.js';

export const HAND_SIZE = 10;

/** Shuffles and draws, once the starter is known. */
export function deal(board: Resolution): void {
  for (const seat of SEATS) shuffleDeck(board, seat);
  for (const seat of SEATS) {
    board.draw(seat, HAND_SIZE + (hasAbility(board.state, seat, 'extra-card') ? 1 : 0), null);
  }
  startOnceKept(board);
}

/** The top card is taken first, so the old one cannot come straight back. */
export function redraw(board: Resolution, seat: Seat, card: Card): void {
  const { deck, redrawsLeft } = board.state.sides[seat];
  const [drawn] = deck;
  if (!drawn) throw new RangeError('A deck has more cards than a hand.');
  const place = board.state.shuffle ? below(board.random, deck.length) : deck.length - 1;
  board.record({ type: 'CardRedrawn', data: { seat, card, drawn, place } });
  if (redrawsLeft === 1) keep(board, seat, true);
}

export function keep(board: Resolution, seat: Seat, automatic: boolean): void {
  board.record({ type: 'HandKept', data: { seat, automatic } });
  startOnceKept(board);
}

function startOnceKept(board: Resolution): void {
  const { sides, turn } = board.state;
  if (sides.every(({ redrawsLeft }) => redrawsLeft === 0)) startRound(board, turn);
}
