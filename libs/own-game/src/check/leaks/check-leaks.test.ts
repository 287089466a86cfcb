import liarsDice from '../../../../../examples/liars-dice.js';
import {
  CARDS,
  drawing,
  inTurns,
  PILES,
  places,
  sealedBids,
} from '../../../../../test/support/card-games.js';
import { Mistake } from '../plan.js';
import { Subject } from '../subject.js';
import { checkLeaks } from './check-leaks.js';

const monitor = { watch: (_, call) => call(), match() {}, moves() {}, seconds: () => 0 };

/** The mistake that the check finds, or else its notes. */
function verdictOn(game) {
  const subject = new Subject(game, monitor);
  try {
    return checkLeaks(subject, subject.rules.options({}).value, { seed: '1' });
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return `${error.member}: ${error.cause.message}`;
  }
}

const DECK = CARDS.numbers.all;
const sorted = (cards) => cards.toSorted((one, other) => one - other);
const onward = () => [{ type: 'go' }];
const into = ({ hands }, seat, card) => hands.with(seat, [...hands[seat], card]);

const ownPiles = (view) =>
  inTurns({
    setUp: (chance) => ({ hands: [[], []], own: [chance.shuffle(DECK), chance.shuffle(DECK)] }),
    legalMoves: onward,
    play: (state, seat) => ({
      own: state.own.with(seat, state.own[seat].slice(1)),
      hands: into(state, seat, state.own[seat][0]),
    }),
    view,
  });

/** The next card is turned up for all to see, so no hand is hidden. */
const turningUp = (name) =>
  inTurns({
    setUp: (chance) => ({ [name]: chance.shuffle(DECK), last: 12 }),
    legalMoves: () => [{ type: 'higher' }, { type: 'lower' }],
    play: ({ [name]: [card, ...others], last }, _, { type }) => ({
      [name]: others,
      last: card,
      gain: Number(card > last === (type === 'higher')),
    }),
    view: (state) => ({ [name]: state[name], last: state.last }),
  });

/** Takes the last discard or the top of the stock, and discards. The stock runs out, and is made anew. */
const rummy = (shows) =>
  inTurns({
    turns: 36,
    setUp(chance) {
      const all = chance.shuffle(DECK.slice(0, 18));
      const hands = [all.slice(0, 3), all.slice(3, 6)];
      return { hands, heap: all.slice(6, 10), store: all.slice(10), again: false };
    },
    legalMoves: ({ hands }, seat) => ['heap', 'store'].flatMap((from) => places(from, hands[seat])),
    play(state, seat, { type, place }, chance) {
      const next = { heap: state.heap, store: state.store, [type]: state[type].slice(0, -1) };
      const hands = state.hands.with(seat, state.hands[seat].with(place, state[type].at(-1)));
      const discard = state.hands[seat][place];
      if (next.store.length > 0) return { hands, store: next.store, heap: [...next.heap, discard] };
      return { hands, store: chance.shuffle(next.heap), heap: [discard], again: true };
    },
    view: (state) => ({ heap: state.heap, ...shows(state) }),
  });

const market = (refill, shows = () => ({})) =>
  inTurns({
    setUp(chance) {
      const all = chance.shuffle(DECK);
      return { hands: [[], []], goods: all.slice(0, 5), store: all.slice(5) };
    },
    legalMoves: ({ goods }) => places('buy', goods),
    play: (state, seat, { place }) => ({
      hands: into(state, seat, state.goods[place]),
      goods: refill(state.goods, place, state.store[0]),
      store: state.store.slice(1),
    }),
    view: (state) => ({ goods: state.goods, ...shows(state) }),
  });
const inPlace = (goods, place, card) => goods.with(place, card);
const sliding = (goods, place, card) => [...goods.toSpliced(place, 1), card];

const columns = (name) =>
  inTurns({
    setUp(chance) {
      const all = chance.shuffle(DECK);
      return { hands: [[], []], [name]: [0, 8, 16].map((start) => all.slice(start, start + 8)) };
    },
    legalMoves: (state) =>
      places('take', state[name]).filter(({ place }) => state[name][place].length > 0),
    play: (state, seat, { place }) => ({
      [name]: state[name].with(place, state[name][place].slice(0, -1)),
      hands: into(state, seat, state[name][place].at(-1)),
    }),
    view: (state) => ({ [name]: state[name] }),
  });

/** All the cards lie face up, and `offered` gives the places that may be taken. */
const laidOut = (offered, without = (cards, place) => cards.toSpliced(place, 1), name = 'cards') =>
  inTurns({
    setUp: (chance) => ({ hands: [[], []], [name]: chance.shuffle(DECK) }),
    legalMoves: (state) => offered(places('take', state[name]), state[name]),
    play: (state, seat, { place }, chance) => {
      const taken = place ?? chance.int(state[name].length);
      return { [name]: without(state[name], taken), hands: into(state, seat, state[name][taken]) };
    },
    view: (state) => ({ [name]: state[name] }),
  });

/** Each seat draws a new hand from a small deck of its own, and shuffles when that runs out. */
const deckBuilder = (shows) =>
  inTurns({
    setUp: (chance) => ({
      sides: [0, 1].map(() => {
        const all = chance.shuffle([1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
        return { held: all.slice(0, 3), store: all.slice(3), spent: [] };
      }),
    }),
    legalMoves: () => [2, 3].map((card) => ({ type: 'buy', card })),
    play({ sides }, seat, { card }, chance) {
      const used = [...sides[seat].spent, ...sides[seat].held, card];
      const isLow = sides[seat].store.length < 3;
      const store = [...sides[seat].store, ...(isLow ? chance.shuffle(used) : [])];
      const side = { held: store.slice(0, 3), store: store.slice(3), spent: isLow ? [] : used };
      return { sides: sides.with(seat, side) };
    },
    view: ({ sides }, seat) => (seat === null ? {} : shows(sides[seat], seat)),
  });

describe('a view that shows the undealt pile', () => {
  const whole = (left) => ({ later: left });

  it.each(Object.keys(PILES))('fails when cards are dealt %s', (how) => {
    const game = drawing(whole, { pile: PILES[how], cards: CARDS.names });
    expect(verdictOn(game)).toMatch(/^view: view\.later shows everyone .* state\.[\w.]*store is/);
  });

  it.each(Object.keys(CARDS))('fails when cards are %s', (kind) => {
    expect(verdictOn(drawing(whole, { cards: CARDS[kind] }))).toMatch(/^view: view\.later shows/);
  });

  it.each([
    ['deep inside', drawing((left) => ({ a: { b: [{ c: left }] } })), 'view.a.b[0].c shows'],
    ['as one string', drawing((left) => ({ text: left.join('/') })), 'view.text shows'],
    [
      'in other words',
      drawing((left) => ({ x: left.map((n) => ({ n: `#${n}` })) })),
      'view.x shows',
    ],
    ['backwards', drawing((left) => ({ x: left.toReversed() })), 'view.x shows'],
    ['three cards deep', drawing((left) => ({ next: left.slice(0, 3) })), 'view.next shows'],
    [
      'beside a trump',
      drawing((left) => ({ trump: left.at(-1), x: left.slice(0, -1) })),
      'view.x shows',
    ],
    [
      'among unseen cards',
      drawing((left, { hands }) => ({ unseen: [...hands.flat(), ...left] })),
      'view.unseen shows',
    ],
    [
      'to one seat',
      drawing((left, _, seat) => (seat === 1 ? { x: left } : {})),
      'view.x shows seat 1 what',
    ],
    [
      'to a spectator',
      drawing((left, _, seat) => (seat === null ? { x: left } : {})),
      'view.x shows a spectator what',
    ],
    [
      'from the fifth move',
      drawing((left, { turn }) => (turn > 3 ? { x: left } : {})),
      'view.x shows',
    ],
    [
      'through a copy in the state',
      drawing((_, { dealt }) => ({ dealt }), {
        pile: { ...PILES['from the front'], of: (cards) => ({ store: cards, dealt: cards }) },
      }),
      'view.dealt shows',
    ],
    [
      'as the rotating list that it is',
      drawing((x) => ({ x }), {
        pile: {
          ...PILES['from the front'],
          less: ({ store }) => ({ store: [...store.slice(1), store[0]] }),
        },
      }),
      'view.x shows',
    ],
    [
      'of each seat to its owner',
      ownPiles(({ own }, seat) => ({ mine: own[seat] })),
      'view.mine shows seat 0 what',
    ],
    ['of each seat to all', ownPiles(({ own }) => ({ own })), 'view.own[0] shows everyone'],
    [
      'of a deck builder',
      deckBuilder((side, seat) => (seat === 0 ? side : {})),
      'view.store shows seat 0',
    ],
    ['beside a discard pile', rummy(({ store }) => ({ store })), 'view.store shows'],
    [
      'once it is shuffled anew',
      rummy(({ store, again }) => (again ? { store } : {})),
      'view.store shows',
    ],
    [
      'that fills a market',
      market(inPlace, ({ store }) => ({ drawPile: store })),
      'view.drawPile shows',
    ],
    ['that is turned up card by card', turningUp('deck'), 'view.deck shows'],
    ['that is one of several decks', columns('decks'), 'view.decks[0] shows'],
    [
      'that is shuffled by a move, and with chance.int',
      inTurns({
        setUp: () => ({ hands: [[], []], store: [] }),
        legalMoves: onward,
        play(state, seat, _, chance) {
          if (state.turn === 2) return { store: DECK.map(() => chance.int(9)) };
          if (state.turn < 2) return {};
          return { store: state.store.slice(1), hands: into(state, seat, state.store[0]) };
        },
        view: ({ store }) => ({ store }),
      }),
      'view.store shows',
    ],
    [
      'that is dealt a hand at a time',
      inTurns({
        turns: 6,
        setUp: (chance) => ({ hands: [[], []], store: chance.shuffle(DECK) }),
        legalMoves: onward,
        play: ({ turn, store }) =>
          turn % 3
            ? {}
            : {
                hands: [sorted(store.slice(0, 4)), sorted(store.slice(4, 8))],
                store: store.slice(8),
              },
        view: ({ store }) => ({ store }),
      }),
      'view.store shows',
    ],
  ])('fails when it is shown %s', (_, game, sign) => {
    expect(verdictOn(game)).toEqual(expect.stringContaining(`view: ${sign}`));
  });

  it('fails legal moves that name the next cards', () => {
    const legalMoves = ({ store }) => [{ type: 'play', place: 0, then: store.slice(0, 4) }];
    expect(verdictOn(drawing(() => ({}), { legalMoves }))).toMatch(
      /^legalMoves: legalMoves shows seat 0/,
    );
  });

  it('only notes a row that is dealt in the open and is not called a pile', () => {
    expect(verdictOn(turningUp('prizes'))).toEqual([
      expect.stringMatching(/^view\.prizes shows everyone.*face up/),
    ]);
  });
});

describe('a sound game', () => {
  it('may keep words in a list that is sometimes empty', () => {
    const word = (chance) => chance.pick(['ruby', 'jade', 'amber']);
    const game = inTurns({
      setUp: (chance) => ({ lot: [word(chance)] }),
      legalMoves: onward,
      play: ({ lot }, _seat, _move, chance) => ({ lot: lot.length > 0 ? [] : [word(chance)] }),
      view: ({ lot }) => ({ lot }),
    });
    expect(verdictOn(game)).toEqual([]);
  });

  it.each(Object.keys(PILES))('may show a trump and the next card of a pile dealt %s', (how) => {
    const shows = (left) => ({ left: left.length, next: left[0], trump: left.at(-1) });
    expect(verdictOn(drawing(shows, { pile: PILES[how], cards: CARDS.names }))).toEqual([]);
  });

  it.each(Object.keys(CARDS))('may list what is unseen, sorted, when cards are %s', (kind) => {
    const shows = (left) => ({
      pile: left.map((card) => JSON.stringify(card)).sort(),
      next: left[0],
      trump: left.at(-1),
    });
    expect(verdictOn(drawing(shows, { cards: CARDS[kind] }))).toEqual([]);
  });

  it.each([
    ['the backs of the cards', drawing((left) => ({ pile: left.map(() => '?') }))],
    ['the pile once the match is over', drawing((pile, { turn }) => (turn === 12 ? { pile } : {}))],
    [
      'a peek at three cards',
      drawing((left, { played }, seat) =>
        seat === 0 && played.at(-1) % 2 ? { peek: left.slice(0, 3) } : {},
      ),
    ],
    ['a pile that is said to lie face up', drawing((left) => ({ faceUpPile: left }))],
    [
      'all but the order of a deck',
      deckBuilder((side) => ({ ...side, store: sorted(side.store) })),
    ],
    ['an open discard pile', rummy(({ store }) => ({ left: store.length }))],
    ['a market that is filled in place', market(inPlace)],
    ['a market that slides', market(sliding)],
    ['a layout to pick from', laidOut((moves) => moves)],
    [
      'a layout with gaps',
      laidOut(
        (moves, cards) => moves.filter(({ place }) => cards[place] !== null),
        (cards, place) => cards.with(place, null),
      ),
    ],
    ['a row that is taken from either end', laidOut((moves) => [moves[0], moves.at(-1)])],
    ['a row of which the first three are for sale', laidOut((moves) => moves.slice(0, 3))],
    ['a bag that is drawn from by chance', laidOut(onward, undefined, 'bag')],
    ['open columns', columns('piles')],
    ["a seat's own dice", liarsDice],
    ['everything, with open: true', { ...turningUp('deck'), view: undefined, open: true }],
    [
      'the next three tiles, kept apart from the pile',
      inTurns({
        setUp(chance) {
          const all = chance.shuffle(DECK);
          return { hands: [[], []], next: all.slice(0, 4), store: all.slice(4) };
        },
        legalMoves: onward,
        play: (state, seat) => ({
          hands: into(state, seat, state.next[0]),
          next: [...state.next.slice(1), state.store[0]],
          store: state.store.slice(1),
        }),
        view: ({ next }) => ({ next }),
      }),
    ],
    [
      'a shuffled track that pawns move along',
      inTurns({
        setUp: (chance) => ({ tiles: chance.shuffle(DECK), pawns: [0, 0] }),
        legalMoves: () => [1, 2, 3].map((by) => ({ type: 'walk', by })),
        play: ({ tiles, pawns }, seat, { by }) => ({
          pawns: pawns.with(seat, pawns[seat] + by),
          gain: tiles[pawns[seat] + by],
        }),
        view: ({ tiles, pawns }) => ({ tiles, pawns }),
      }),
    ],
    [
      'dice of which the last is lost each turn',
      inTurns({
        turns: 8,
        setUp: (chance) => ({ cups: [0, 1].map(() => DECK.slice(0, 8).map(() => chance.int(6))) }),
        legalMoves: onward,
        play: ({ cups }, seat) => ({ cups: cups.with(seat, cups[seat].slice(0, -1)) }),
        view: ({ cups }, seat) => ({ cup: cups[seat] }),
      }),
    ],
    [
      'a pile that is the same in every match',
      { ...turningUp('deck'), setUp: () => ({ turn: 0, scores: [0, 0], deck: DECK, last: 12 }) },
    ],
  ])('may show %s', (_, game) => expect(verdictOn(game)).toEqual([]));
});

describe('showMove', () => {
  const aloud = (move) => move;
  const named = ({ hands }, seat) =>
    hands[seat].map((card, place) => ({ type: 'play', card, place }));
  const faceDown = (showMove) =>
    drawing(() => ({}), {
      legalMoves: named,
      showMove,
      play: (state, seat, { card, place }) => ({
        hands: state.hands.with(seat, state.hands[seat].with(place, state.store[0])),
        store: state.store.slice(1),
        down: card,
      }),
    });

  it.each([
    [
      'a sealed bid',
      sealedBids(aloud),
      /view hides state\.bids\[\d\] from seat \d, but showMove shows {"coins"/,
    ],
    ['a part of a bid', sealedBids(({ coins }) => ({ high: coins > 1 })), /shows {"high"/],
    ['a bid that is kept in other words', sealedBids(aloud, (coins) => `$${coins}`), /state\.bids/],
    [
      'a bid, to a spectator',
      sealedBids((move, _, seat) => (seat === null ? move : null)),
      /from a spectator/,
    ],
    ['a card that is laid face down', faceDown(aloud), /state\.down/],
    [
      'the card that a move draws',
      drawing(() => ({}), {
        legalMoves: ({ store }) => [{ type: 'play', place: 0, draws: store[0] }],
        showMove: aloud,
      }),
      /state\.hands.*"draws"/,
    ],
  ])('is pointed out when it tells %s', (_, game, note) => {
    expect(verdictOn(game)).toEqual([expect.stringMatching(note)]);
  });

  it.each([
    ['only that a bid was made', sealedBids(({ type }) => ({ type }))],
    ['only that a card was laid', faceDown(({ type }) => ({ type }))],
    ['a card that the view shows too', drawing(() => ({}), { legalMoves: named, showMove: aloud })],
    [
      'a card that is played and gone',
      drawing(() => ({}), {
        legalMoves: named,
        showMove: aloud,
        play: ({ hands, store }, seat, { place }) => ({
          hands: hands.with(seat, [...hands[seat].toSpliced(place, 1), store[0]]),
          store: store.slice(1),
        }),
      }),
    ],
  ])('may tell %s', (_, game) => expect(verdictOn(game)).toEqual([]));
});
