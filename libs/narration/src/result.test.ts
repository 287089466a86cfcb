import { asSentence, matchResult, placingsOf } from './result.js';

const NAMES = ['Kim', 'Sam', 'Lee', 'Max'];
const table = (count, more) => ({
  you: 0,
  seats: NAMES.slice(0, count).map((name) => ({ type: 'player', name })),
  ...more,
});
const ranked = (ranks, more) => ({ winner: null, reason: 'played', ranks, ...more });

it.each([
  ['You win the match.', ranked([1, 2, 3]), table(3)],
  ['Sam wins the match on time.', ranked([2, 1], { reason: 'timeout' }), table(2, { left: [0] })],
  ['Sam and Max win the match.', ranked([2, 1, 2, 1]), table(4, { teams: [0, 1, 0, 1] })],
  ['You and Kim win the match.', ranked([1, 2, 1, 2]), table(4, { teams: [0, 1, 0, 1], you: 2 })],
  ['You and Sam win the match.', ranked([1, 1, 2]), table(3)],
  ['The match is a draw.', ranked([1, 1, 1]), table(3)],
  [
    'The match is a draw by agreement.',
    ranked([1, 1, 2], { reason: 'agreed' }),
    table(3, { left: [2] }),
  ],
  ['You and Sam win the match.', ranked([1, 1]), table(2, { teams: [0, 0] })],
  ['You and Sam lose the match.', ranked([2, 2]), table(2, { teams: [0, 0] })],
  ['You lose the match.', ranked([2]), table(1)],
  [
    'Checkmate. Sam (Black) wins the match.',
    ranked([2, 1], { text: 'Checkmate' }),
    table(2, { seatNames: ['White', 'Black'] }),
  ],
  ['Sam wins the match by resignation.', { winner: 1, reason: 'resigned' }, table(2)],
  ['The match is a draw.', { winner: null, reason: 'played' }, table(2)],
])('says: %s', (sentence, result, cast) => expect(matchResult(result, cast)).toBe(sentence));

it('places the best first, and ties in the order of their seats', () => {
  const result = ranked([3, 2, 1, 2], { scores: [0, 5, 9, 5] });
  expect(placingsOf(result, table(4, { left: [0] }))).toEqual([
    { seat: 2, rank: 1, outcome: 'win', score: 9, hasLeft: false },
    { seat: 1, rank: 2, outcome: 'loss', score: 5, hasLeft: false },
    { seat: 3, rank: 2, outcome: 'loss', score: 5, hasLeft: false },
    { seat: 0, rank: 3, outcome: 'loss', score: 0, hasLeft: true },
  ]);
});

it.each([
  [' Stalemate ', 'Stalemate.'],
  ['Bingo!', 'Bingo!'],
  ['It was “over.”', 'It was “over.”'],
  ['\u001B[2J', '\uFFFD[2J.'],
])('makes a sentence of %j', (text, sentence) => expect(asSentence(text)).toBe(sentence));
