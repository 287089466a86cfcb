import type { Effect } from './effect.js';

export const spy: Effect = {
  description: "Enters the opponent's row, and is theirs from then on. You draw 2 cards.",
  on: ['unit'],
  kind: 'entering',
  changesSides: true,
  enters(board, { seat, effect }) {
    board.draw(seat, 2, effect);
  },
};
