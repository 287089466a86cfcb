import { otherSeat } from '#match';
import { rowVictims } from '../effects/scorch-row.js';
import { destroy } from '../effects/strongest.js';
import { trialOn } from '../resolution.js';
import { type Ability, causeOfLeader } from './ability.js';

export const scorchRow: Ability = {
  description:
    "Destroys the strongest units in one of the opponent's rows, if it totals 10 or more.",
  needsRow: true,
  usable: (state, seat, { row }) =>
    row !== undefined && rowVictims(trialOn(state), otherSeat(seat), row).length > 0,
  use(board, seat, leader) {
    if (!leader.row) return;
    destroy(board, rowVictims(board, otherSeat(seat), leader.row), causeOfLeader(leader));
  },
};
