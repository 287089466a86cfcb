import { type Card, inNameOrder } from '../card.js';
import { causeOf, type Effect } from './effect.js';

/** The whole group enters before any of its own effects resolves. */
export const muster: Effect = {
  description: 'Plays every unit of the group that it calls, from your hand and then your deck.',
  on: ['unit'],
  kind: 'entering',
  enters(board, trigger) {
    const { seat, card: caller } = trigger;
    if (caller.type !== 'unit') return;
    const called = caller.musters ?? caller.group ?? caller.name;
    const answers = (card: Card): boolean =>
      card.type === 'unit' && (card.group ?? card.name) === called;
    for (const zone of ['hand', 'deck'] as const) {
      const group = board.state.sides[seat][zone].filter(answers);
      // Everyone sees them enter, and must learn nothing of the order that a shuffle gave.
      for (const card of board.state.shuffle ? inNameOrder(group) : group) {
        board.play(card, { zone, seat }, causeOf(trigger));
      }
    }
  },
};
