import { isOrdinary } from '../card.js';
import { standingOn } from '../places.js';
import { causeOf, type Effect } from './effect.js';

export const decoy: Effect = {
  description:
    'Takes a unit on your side back into your hand, but not a hero, and stands in its row.',
  on: ['special'],
  kind: null,
  ways: (state, seat) =>
    standingOn(state, seat)
      .filter(({ card }) => isOrdinary(card))
      .map(({ card, row }) => ({ to: { zone: 'row', seat, row }, targetId: card.id })),
  enters(board, trigger) {
    const { seat, targetId } = trigger;
    const target = standingOn(board.state, seat).find(({ card }) => card.id === targetId);
    if (!target) return;
    board.move(
      target.card,
      { zone: 'row', seat, row: target.row },
      { zone: 'hand', seat },
      causeOf(trigger),
    );
  },
};
