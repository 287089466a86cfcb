import { shuffled } from '#match';
import { isOrdinary } from '../card.js';
import type { Perk } from './perk.js';

export const lastStand: Perk = {
  description: 'As round 3 starts, two random units return from the discard pile, but no hero.',
  asRoundStarts(board, seat) {
    if (board.state.round !== 3) return;
    const fallen = board.state.sides[seat].discard.filter(isOrdinary);
    const why = { cause: 'last-stand', sourceId: null };
    for (const unit of shuffled(board.random, fallen).slice(0, 2)) {
      const row = unit.row === 'agile' ? 'melee' : unit.row;
      board.move(unit, { zone: 'discard', seat }, { zone: 'row', seat, row }, why);
    }
  },
};
