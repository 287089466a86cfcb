import { randomUuid } from '#match';
import type { Card } from '../card.js';
import { type Ability, causeOfLeader } from './ability.js';

export const horn: Ability = {
  description: 'Puts a horn into the empty slot of one of your rows, until the round ends.',
  needsRow: true,
  usable: ({ sides }, seat, { row }) => row !== undefined && sides[seat].slots[row] === null,
  use(board, seat, leader) {
    const id = randomUuid(board.random);
    const card: Card = { id, name: 'Horn', type: 'special', effects: ['horn'], summoned: true };
    board.play(card, { zone: 'nowhere', seat }, causeOfLeader(leader), leader.row);
  },
};
