import { pick } from '#match';
import { isOrdinary } from '../card.js';
import { standingOn } from '../places.js';
import type { Perk } from './perk.js';

export const holdsGround: Perk = {
  description: 'One random unit, but not a hero, stays on the board after each round.',
  afterRound(board, seat) {
    const units = standingOn(board.state, seat).filter(({ card }) => isOrdinary(card));
    if (units.length === 0) return;
    board.record({ type: 'UnitHeld', data: { seat, card: pick(board.random, units).card } });
  },
};
