// One deal of Hearts for four, with hidden hands, seats that move at once, ranks and scores.
import { defineGame } from 'gemfall/game';

const SEATS = ['South', 'West', 'North', 'East'];
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const DECK = ['♣', '♦', '♠', '♥'].flatMap((suit) => RANKS.map((rank) => rank + suit));

const suitOf = (card) => card.at(-1);
const pointsOf = (card) => (card === 'Q♠' ? 13 : Number(suitOf(card) === '♥'));
const sorted = (cards) => DECK.filter((card) => cards.includes(card));
const leftOf = (seat) => (seat + 1) % 4;
const preferring = (cards, test) => (cards.some(test) ? cards.filter(test) : cards);

function playable({ hands, trick, played }, seat) {
  if (played.length === 0) return ['2♣'];
  if (trick.length === 0) {
    const broken = played.some((card) => suitOf(card) === '♥');
    return preferring(hands[seat], (card) => broken || suitOf(card) !== '♥');
  }
  const following = preferring(hands[seat], (card) => suitOf(card) === suitOf(trick[0].card));
  return played.length < 4 ? preferring(following, (card) => pointsOf(card) === 0) : following;
}

function pass(state, seat, card) {
  const passed = state.passed.with(seat, [...state.passed[seat], card]);
  if (passed.some((cards) => cards.length < 3)) return { ...state, passed };
  const hands = state.hands.map((hand, to) => sorted([...hand, ...passed.at(to - 1)]));
  return { ...state, hands, passed, turn: hands.findIndex((hand) => hand.includes('2♣')) };
}

function takerOf(trick) {
  const beats = (one, best) =>
    suitOf(one.card) === suitOf(best.card) && DECK.indexOf(one.card) > DECK.indexOf(best.card);
  return trick.reduce((best, one) => (beats(one, best) ? one : best)).seat;
}

function playCard(state, seat, card) {
  const trick = [...state.trick, { seat, card }];
  const next = { ...state, trick, played: [...state.played, card], turn: leftOf(seat) };
  if (trick.length < 4) return next;
  const taker = takerOf(trick);
  const taken = trick.reduce((sum, one) => sum + pointsOf(one.card), state.points[taker]);
  return { ...next, trick: [], last: trick, turn: taker, points: state.points.with(taker, taken) };
}

export default defineGame({
  id: 'hearts',
  name: 'Hearts',
  share: true,
  seats: 4,
  seatNames: SEATS,
  board: './hearts-board.js',
  rules: [
    'Take as few points as you can. Each heart is 1 point, and the queen of spades is 13.',
    'First, everyone passes three cards to the left, one at a time: each card is a move of its own. The two of clubs then leads. Follow suit if you can. The highest card of the suit that was led takes the trick, and leads the next.',
    'Play no points to the first trick, and lead no heart until one has been played, unless you hold nothing else. Whoever takes all 26 points scores 0, and everyone else 26.',
  ],

  setUp(_, chance) {
    const deck = chance.shuffle(DECK);
    const hands = SEATS.map((_, seat) => sorted(deck.slice(seat * 13, seat * 13 + 13)));
    const passed = [[], [], [], []];
    // It is nobody's turn until all have passed.
    return { hands, passed, turn: null, trick: [], last: [], played: [], points: [0, 0, 0, 0] };
  },

  toMove: ({ turn, passed }) =>
    turn === null ? [0, 1, 2, 3].filter((seat) => passed[seat].length < 3) : [turn],

  legalMoves: (state, seat) =>
    state.turn === null
      ? state.hands[seat].map((card) => ({ type: 'pass', card }))
      : playable(state, seat).map((card) => ({ type: 'play', card })),

  play(state, seat, { type, card }) {
    const rest = state.hands[seat].filter((held) => held !== card);
    const next = { ...state, hands: state.hands.with(seat, rest) };
    return type === 'pass' ? pass(next, seat, card) : playCard(next, seat, card);
  },

  result({ played, points }) {
    if (played.length < 52) return null;
    const shooter = points.indexOf(26);
    const scores = shooter === -1 ? points : points.map((taken) => 26 - taken);
    const ranks = scores.map((own) => 1 + scores.filter((other) => other < own).length);
    return { ranks, scores, text: shooter === -1 ? undefined : `${SEATS[shooter]} shot the moon` };
  },

  view: ({ hands, passed, turn, trick, last, played, points }, seat) => ({
    hand: seat === null ? null : hands[seat],
    passed: seat === null ? null : passed[seat],
    held: hands.map((hand) => hand.length),
    turn,
    trick,
    last,
    played,
    points,
  }),

  showMove: (move) => (move.type === 'pass' ? { type: 'pass' } : move),

  imagine({ hand, passed: own, held, turn, trick, last, played, points }, seat, chance) {
    const seen = [...hand, ...own, ...played];
    const unseen = chance.shuffle(DECK.filter((card) => !seen.includes(card)));
    // What this seat has passed is with its neighbour, until it is played.
    const given = turn === null ? [] : own.filter((card) => !played.includes(card));
    const hands = held.map((count, other) => {
      const known = other === seat ? hand : other === leftOf(seat) ? given : [];
      return [...known, ...unseen.splice(0, count - known.length)];
    });
    const passed = held.map((count, other) =>
      other === seat ? own : unseen.splice(0, 13 - count),
    );
    return { hands, passed, turn, trick, last, played, points };
  },

  draw({ hand, trick, last, points }) {
    const cards = (plays) => plays.map(({ seat, card }) => `${SEATS[seat][0]} ${card}`).join('  ');
    const suits = ['♣', '♦', '♠', '♥'].map((suit) => hand?.filter((card) => card.endsWith(suit)));
    return [
      SEATS.map((name, seat) => `${name} ${points[seat]}`).join('  '),
      `Last:  ${cards(last)}${last.length > 0 ? `  taken by ${SEATS[takerOf(last)]}` : ''}`,
      `Trick: ${cards(trick)}`,
      ...(hand ? ['', ...suits.map((suit) => suit.join(' ')).filter(Boolean)] : []),
    ].join('\n');
  },

  describeMove: ({ type, card }) => (type === 'pass' ? `pass ${card ?? 'a card'}` : card),
});
