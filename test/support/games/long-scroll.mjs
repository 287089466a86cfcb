// The first seat moves 400 times, and every view is large, so that a few moves fill a connection.
export default {
  id: 'long-scroll',
  name: 'Long scroll',
  setUp: () => ({ moves: 0 }),
  toMove: () => [0],
  legalMoves: () => [{ type: 'write' }],
  play: ({ moves }) => ({ moves: moves + 1 }),
  result: ({ moves }) => (moves === 400 ? { winner: 0 } : null),
  view: ({ moves }) => ({ moves, scroll: 'x'.repeat(60_000) }),
};
