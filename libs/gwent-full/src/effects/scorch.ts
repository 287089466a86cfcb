import { SEATS } from '#match';
import { ROWS } from '../row.js';
import { causeOf, type Effect } from './effect.js';
import { destroy, strongestIn } from './strongest.js';

const EVERY_ROW = SEATS.flatMap((seat) => ROWS.map((row) => ({ seat, row })));

export const scorch: Effect = {
  description: 'Destroys the strongest units on the board, on both sides, but no hero.',
  on: ['unit', 'special'],
  kind: 'entering',
  // The special has no place on the board, and reaches the discard pile only after its victims.
  ways: (_state, seat) => [{ to: { zone: 'nowhere', seat } }],
  enters(board, trigger) {
    const { card, seat } = trigger;
    const why = causeOf(trigger);
    destroy(board, strongestIn(board, EVERY_ROW), why);
    if (card.type === 'special')
      board.move(card, { zone: 'nowhere', seat }, { zone: 'discard', seat }, why);
  },
};
