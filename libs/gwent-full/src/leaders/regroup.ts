import type { Seat } from '#match';
import { isAgile, type Leader } from '../card.js';
import type { Board } from '../effects/effect.js';
import { type Standing, standingOn } from '../places.js';
import { trialOn } from '../resolution.js';
import type { GwentFullState } from '../state.js';
import { sideTotal } from '../strength.js';
import { type Ability, causeOfLeader } from './ability.js';

export const regroup: Ability = {
  description: 'Moves each of your agile units to its other row, if that raises your total.',
  usable: (state, seat, leader) =>
    state.sides[seat].agile.some((id) => gainful(state, seat, id, leader)),
  use(board, seat, leader) {
    for (const id of board.state.sides[seat].agile) {
      const unit = gainful(board.state, seat, id, leader);
      if (unit) cross(board, unit, leader);
    }
  },
};

/** Where that unit stands, if it is still agile and its side would gain by moving it. */
function gainful(state: GwentFullState, seat: Seat, id: string, leader: Leader): Standing | null {
  const unit = standingOn(state, seat).find(({ card }) => card.id === id);
  if (!unit || !isAgile(unit.card)) return null;
  const trial = trialOn(state);
  cross(trial, unit, leader);
  return sideTotal(trial.state, seat) > sideTotal(state, seat) ? unit : null;
}

function cross(board: Board, { card, seat, row }: Standing, leader: Leader): void {
  const other = row === 'melee' ? 'ranged' : 'melee';
  board.move(
    card,
    { zone: 'row', seat, row },
    { zone: 'row', seat, row: other },
    causeOfLeader(leader),
  );
}
