import { type Seat, SEATS } from '#match';
import { offered, rowsToChoose } from './choices.js';
import type { Choice } from './events.js';
import { canUseLeader } from './leaders/registry.js';
import type { GwentFullMove } from './move.js';
import { phaseOf } from './phases.js';
import type { GwentFullState } from './state.js';
import { waysToPlay } from './ways.js';

/** Every move in full, for a seat that is to move. */
export function legalMoves(state: GwentFullState, seat: Seat): GwentFullMove[] {
  const { round, pending, sides } = state;
  switch (phaseOf(state)) {
    case 'initiative':
      return SEATS.map((starter) => ({ type: 'start', seat: starter, round }));
    case 'redraw':
      return [
        ...sides[seat].hand.map(({ id }): GwentFullMove => ({ type: 'redraw', cardId: id, round })),
        { type: 'keep', round },
      ];
    case 'round':
      return pending ? answers(state, pending) : turns(state, seat);
    case 'over':
      return [];
  }
}

function answers(state: GwentFullState, choice: Choice): GwentFullMove[] {
  const { round } = state;
  return offered(state, choice).flatMap((card) =>
    rowsToChoose(choice, card).map((row): GwentFullMove => ({
      type: 'choose',
      cardId: card.id,
      ...(row && { row }),
      round,
    })),
  );
}

function turns(state: GwentFullState, seat: Seat): GwentFullMove[] {
  const { round } = state;
  const moves: GwentFullMove[] = [];
  for (const card of state.sides[seat].hand) {
    for (const { row, targetId } of waysToPlay(state, seat, card)) {
      const move: GwentFullMove = { type: 'play', cardId: card.id, round };
      if (row) move.row = row;
      if (targetId) move.targetId = targetId;
      moves.push(move);
    }
  }
  if (canUseLeader(state, seat)) moves.push({ type: 'leader', round });
  moves.push({ type: 'pass', round });
  return moves;
}
