import { randomUuid } from '#match';
import type { Card } from '../card.js';
import { causeOf, type Effect } from './effect.js';

export const avenger: Effect = {
  description: 'When it leaves the board, another unit enters on its side.',
  on: ['unit'],
  kind: 'leaving',
  needsBecomes: true,
  leaves(board, trigger) {
    const { seat, card } = trigger;
    if (card.type !== 'unit' || !card.becomes) return;
    const { faction, becomes } = card;
    const summoned: Card = {
      id: randomUuid(board.random),
      ...becomes,
      ...(faction !== undefined && { faction }),
      summoned: true,
    };
    board.play(summoned, { zone: 'nowhere', seat }, causeOf(trigger));
  },
};
