import { SEATS } from '#match';
import { shuffleDeck } from '../shuffle.js';
import { type Ability, causeOfLeader } from './ability.js';

export const reshuffle: Ability = {
  description: 'Shuffles each discard pile into its deck.',
  usable: ({ sides }) => sides.some(({ discard }) => discard.length > 0),
  use(board, _seat, leader) {
    for (const seat of SEATS) {
      const { discard } = board.state.sides[seat];
      for (const card of discard) {
        board.move(card, { zone: 'discard', seat }, { zone: 'deck', seat }, causeOfLeader(leader));
      }
      if (discard.length > 0) shuffleDeck(board, seat);
    }
  },
};
