// A game that checks its moves: a whole fleet from each seat at once, and then a clue in free text.
import { z } from 'zod';

const SIZES = [5, 4, 3, 3, 2];
const line = z.int().min(0).max(9);
const ship = z.object({ row: line, column: line, heading: z.enum(['across', 'down']) });

const cellsOf = ({ row, column, heading }, size) =>
  Array.from({ length: size }, (_, step) =>
    heading === 'down' ? `${row + step},${column}` : `${row},${column + step}`,
  );

export default {
  id: 'fleet',
  name: 'Fleet',
  open: true,
  seatNames: ['Red', 'Blue'],
  rules: ['Place five ships that do not overlap.', 'Then Red gives a clue, and wins.'],
  moveSchema: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('fleet'),
      ships: z.array(ship).length(5).describe('Their lengths are 5, 4, 3, 3 and 2.'),
    }),
    z.object({
      type: z.literal('clue'),
      text: z.string().min(3, 'must have three characters').max(200),
      count: z.int().min(1).max(9).optional(),
    }),
  ]),
  setUp: () => ({ placed: [false, false], clue: null }),
  toMove: ({ placed }) => (placed.includes(false) ? [0, 1].filter((seat) => !placed[seat]) : [0]),
  legalMoves: ({ placed }, seat) => [
    placed[seat]
      ? { type: 'clue', text: 'north' }
      : { type: 'fleet', ships: SIZES.map((_, row) => ({ row, column: 0, heading: 'across' })) },
  ],
  refuse({ placed }, seat, { type, ships }) {
    if (placed[seat] !== (type === 'clue')) return `It is not the time for a ${type}.`;
    const cells = ships?.flatMap((one, index) => cellsOf(one, SIZES[index])) ?? [];
    return new Set(cells).size < cells.length ? 'Two ships overlap. Move one of them.' : null;
  },
  play: ({ placed }, seat, { text = null }) => ({ placed: placed.with(seat, true), clue: text }),
  result: ({ clue }) => (clue === null ? null : { winner: 0, text: `The clue was ${clue}` }),
  draw: ({ placed }) => `Fleets placed: ${placed.filter(Boolean).length}`,
  describeMove: ({ type, text }) => (type === 'clue' ? `“${text}”` : 'a fleet'),
};
