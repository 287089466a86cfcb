import type { Perk } from './perk.js';

export const spoils: Perk = {
  description: 'Draws a card after winning a round.',
  afterRound(board, seat, winner) {
    if (winner === seat) board.draw(seat, 1, 'spoils');
  },
};
