// Small games with luck in them, in parts that a test can put together to be sound or to leak.
const range = (length) => Array.from({ length }, (_, n) => n);

/** Ways to write 24 cards, and what each is worth. */
export const CARDS = {
  numbers: { all: range(24), worth: (card) => card },
  names: { all: range(24).map((n) => `c${n}`), worth: (card) => Number(card.slice(1)) },
  letters: { all: [...'abcdefghijklmnopqrstuvwx'], worth: (card) => card.charCodeAt(0) },
  objects: { all: range(24).map((n) => ({ rank: n % 6, suit: n % 2 })), worth: ({ rank }) => rank },
  'two kinds': { all: range(24).map((n) => n % 2), worth: (card) => card },
};

/** Ways to keep a pile in the state. `left` gives its cards with the next one first. */
export const PILES = {
  'from the front': {
    of: (cards) => ({ store: cards }),
    left: ({ store }) => store,
    less: ({ store }) => ({ store: store.slice(1) }),
  },
  'from the back': {
    of: (cards) => ({ store: cards.toReversed() }),
    left: ({ store }) => store.toReversed(),
    less: ({ store }) => ({ store: store.slice(0, -1) }),
  },
  'by an index': {
    of: (cards) => ({ store: cards, at: 0 }),
    left: ({ store, at }) => store.slice(at),
    less: ({ at }) => ({ at: at + 1 }),
  },
  'by a count of those left': {
    of: (cards) => ({ store: cards, count: cards.length }),
    left: ({ store, count }) => store.slice(0, count).toReversed(),
    less: ({ count }) => ({ count: count - 1 }),
  },
  'from deep in the state': {
    of: (cards) => ({ zones: { middle: { store: cards } } }),
    left: ({ zones }) => zones.middle.store,
    less: ({ zones }) => ({ zones: { middle: { store: zones.middle.store.slice(1) } } }),
  },
  'from a string': {
    of: (cards) => ({ store: cards.join(' ') }),
    left: ({ store }) => store.split(' '),
    less: ({ store }) => ({ store: store.split(' ').slice(1).join(' ') }),
  },
};

/** A game in which the seats take turns. `play` gives the fields that change. */
export const inTurns = ({ setUp, legalMoves, play, view, turns = 12, ...others }) => ({
  id: 'cards',
  name: 'Cards',
  setUp: (_, chance) => ({ turn: 0, scores: [0, 0], ...setUp(chance) }),
  toMove: ({ turn }) => [turn % 2],
  legalMoves,
  play(state, seat, move, chance) {
    const { gain = 0, ...changes } = play(state, seat, move, chance);
    const scores = state.scores.with(seat, state.scores[seat] + gain);
    return { ...state, ...changes, scores, turn: state.turn + 1 };
  },
  result: ({ turn, scores }) => (turn < turns ? null : { winner: Number(scores[1] > scores[0]) }),
  view: (state, seat) => ({
    turn: state.turn,
    scores: state.scores,
    hand: state.hands?.[seat],
    ...view(state, seat),
  }),
  ...others,
});

export const places = (type, list) => list.map((_, place) => ({ type, place }));

/** Each turn plays a card from a hidden hand and draws one. `shows` adds to a sound view. */
export const drawing = (
  shows,
  { cards = CARDS.numbers, pile = PILES['from the front'], ...others } = {},
) =>
  inTurns({
    setUp(chance) {
      const all = chance.shuffle(cards.all);
      return { hands: [all.slice(0, 3), all.slice(3, 6)], played: [], ...pile.of(all.slice(6)) };
    },
    legalMoves: ({ hands }, seat) => places('play', hands[seat]),
    play(state, seat, { place }) {
      const hand = state.hands[seat];
      return {
        ...pile.less(state),
        hands: state.hands.with(seat, [...hand.toSpliced(place, 1), pile.left(state)[0]]),
        played: [...state.played, hand[place]],
        gain: cards.worth(hand[place]),
      };
    },
    view: (state, seat) => ({ played: state.played, ...shows(pile.left(state), state, seat) }),
    ...others,
  });

/** Both seats bid at once, three times. */
export const sealedBids = (showMove, kept = (coins) => coins) => ({
  id: 'sealed',
  name: 'Sealed',
  setUp: () => ({ round: 0, bids: [null, null], last: null }),
  toMove: ({ bids }) => [0, 1].filter((seat) => bids[seat] === null),
  legalMoves: () => [1, 2, 3].map((coins) => ({ type: 'bid', coins })),
  play(state, seat, { coins }) {
    const bids = state.bids.with(seat, kept(coins));
    if (bids.includes(null)) return { ...state, bids };
    return { round: state.round + 1, bids: [null, null], last: bids };
  },
  result: ({ round }) => (round < 3 ? null : { winner: null }),
  view: ({ round, bids, last }, seat) => ({ round, last, mine: bids[seat] }),
  showMove,
});
