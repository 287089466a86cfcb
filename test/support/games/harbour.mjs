// All seats place a fleet at once, and then each sends a signal. Its moves need every kind of field.
import { z } from 'zod';

const COLOURS = ['Red', 'Orange', 'Yellow', 'Green', 'Blue', 'Indigo', 'Violet', '<b>Grey</b>'];
const square = z.int().min(1).max(10);
const ship = z
  .object({ row: square, column: square, heading: z.enum(['across', 'down']) })
  .meta({ id: 'ship', title: 'Ship' });

export const FLEET = {
  type: 'place',
  ships: [1, 2, 3, 4, 5].map((row) => ({ row, column: 1, heading: 'across' })),
};

export default {
  id: 'harbour',
  name: 'Harbour',
  open: true,
  seats: { min: 1, max: 8 },
  seatNames: COLOURS,
  teams: (seats) => Array.from({ length: seats }, (_, seat) => seat % 2),
  rules: ['Place five ships, each on a square of its own.', 'Then send <i>one</i> signal.'],
  moveSchema: z.discriminatedUnion('type', [
    z.object({ type: z.literal('place'), ships: z.array(ship).length(5) }),
    z.object({
      type: z.literal('signal'),
      clue: z.string().min(1, 'say something').describe('Any words but "ship".'),
      urgent: z.boolean(),
      flags: z.array(z.string()).max(3),
      target: z.tuple([square, square]).optional(),
      count: z.union([z.int(), z.literal('all')]).nullable(),
    }),
  ]),

  setUp: (_, chance, seats) => ({ placed: Array(seats).fill(false), signals: [] }),
  toMove: ({ placed, signals }) =>
    placed.every(Boolean) ? [signals.length] : [...placed.keys()].filter((seat) => !placed[seat]),
  legalMoves: ({ placed }, seat) => [
    placed[seat] ? { type: 'signal', clue: 'ahoy', urgent: false, flags: [], count: 1 } : FLEET,
  ],
  refuse({ placed }, seat, { type, ships, clue }) {
    if (placed[seat] !== (type === 'signal')) return 'That is for another part of the game.';
    if (type === 'signal') return clue.includes('ship') ? `“${clue}” gives it away.` : null;
    const squares = new Set(ships.map(({ row, column }) => `${row} ${column}`));
    return squares.size < 5 ? 'Two ships share a square. Move one of them.' : null;
  },
  play: (state, seat, { type, clue }) =>
    type === 'place'
      ? { ...state, placed: state.placed.with(seat, true) }
      : { ...state, signals: [...state.signals, clue] },
  result: ({ placed, signals }) =>
    signals.length < placed.length
      ? null
      : { winner: 0, scores: signals.map(({ length }) => length), text: 'All <b>signals</b> sent' },
  draw: ({ signals }) => signals.join('\n') || 'No signals yet',
  describeMove: ({ type, clue }) => (type === 'place' ? 'five ships' : clue),
};
