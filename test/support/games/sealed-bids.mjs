// Both seats bid at once and in secret, among 2,000 moves. It has no drawing, and an awkward view.
const nested = (depth) => (depth === 0 ? 'bottom' : { inner: nested(depth - 1) });
const SCHEMA = {
  type: 'object',
  properties: {
    prizeName: { type: 'string', default: '<b>cup</b>', description: 'What the winner gets' },
    lowest: { type: 'boolean', default: false },
    table: { enum: ['oak', 'pine'], default: 'oak' },
  },
};

export default {
  id: 'sealed-bids',
  name: 'Sealed <i>bids</i>',
  options: {
    '~standard': {
      version: 1,
      vendor: 'gemfall',
      validate: (value) =>
        value.prizeName === 'nothing'
          ? { issues: [{ message: 'must be worth having', path: ['prizeName'] }] }
          : { value: { prizeName: '<b>cup</b>', lowest: false, table: 'oak', ...value } },
      jsonSchema: { input: () => SCHEMA, output: () => SCHEMA },
    },
  },
  setUp: (options) => ({ options, bids: [null, null] }),
  toMove: ({ bids }) => [0, 1].filter((seat) => bids[seat] === null),
  legalMoves: () => [
    ...Array.from({ length: 2000 }, (_, coins) => ({ type: 'bid', coins })),
    { type: 'pass', coins: 0 },
  ],
  play: (state, seat, { coins }) => ({ ...state, bids: state.bids.with(seat, coins) }),
  result({ bids, options }) {
    if (bids.includes(null)) return null;
    return { winner: bids[0] > bids[1] === options.lowest ? 1 : 0 };
  },
  view: ({ bids, options }, seat) => ({
    prizeName: options.prizeName,
    ownBid: bids[seat] ?? null,
    floor: [
      ['a', 'b'],
      ['c', null],
    ],
    cellar: nested(30),
    ledger: Array.from({ length: 4000 }, (_, line) => ({ line })),
    lastWord: 'end',
  }),
};
