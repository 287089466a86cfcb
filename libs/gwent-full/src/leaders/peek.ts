import { otherSeat, shuffled } from '#match';
import type { Ability } from './ability.js';

export const peek: Ability = {
  description: "Shows you three random cards of the opponent's hand.",
  usable: ({ sides }, seat) => sides[otherSeat(seat)].hand.length > 0,
  use(board, seat) {
    const cards = shuffled(board.random, board.state.sides[otherSeat(seat)].hand).slice(0, 3);
    board.record({ type: 'HandPeeked', data: { seat, count: cards.length, cards } });
  },
};
