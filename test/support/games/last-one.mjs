// All seats grab at once from one heap, so a move that was legal a moment ago may be so no longer.
import { z } from 'zod';

export default {
  id: 'last-one',
  name: 'Last one',
  seats: { min: 2, max: 8 },
  open: true,
  moveSchema: z.object({ type: z.literal('grab'), item: z.int(), note: z.string().nullable() }),
  setUp: (_, __, seats) => ({ held: Array(seats).fill(null) }),
  toMove: ({ held }) => [...held.keys()].filter((seat) => held[seat] === null),
  legalMoves: ({ held }) =>
    [...held.keys()]
      .filter((item) => !held.includes(item))
      .map((item) => ({ type: 'grab', item, note: null })),
  refuse: ({ held }, _, { item }) => (item in held && !held.includes(item) ? null : 'It has gone.'),
  play: ({ held }, seat, { item }) => ({ held: held.with(seat, item) }),
  result: ({ held }) => (held.includes(null) ? null : { ranks: held.map((item) => item + 1) }),
};
