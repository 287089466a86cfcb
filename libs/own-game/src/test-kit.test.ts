import hiddenWord from '../../../examples/hidden-word.js';
import { z } from 'zod';
import { bids, relay, saying, stones } from '../../../test/support/own-games.js';
import { given, givenStart } from './public.js';

const take = (count) => ({ type: 'take', count });
const bid = (amount) => ({ type: 'bid', amount, round: 'any' });
const three = given(stones, { left: 3, turn: 0, taken: [] });
const two = three.when(0, take(1));

it('passes what the rules give, and leaves an earlier scene as it was', () => {
  const end = two
    .expectState({ left: 2, taken: [1] })
    .expectToMove(1)
    .expectLegalMoves(1, [take(2), take(1)])
    .expectIllegal(0, take(1))
    .expectResult(null)
    .when(1, take(2))
    .expectResult({ winner: 1 });
  expect([three.state.left, end.state.left]).toEqual([3, 0]);
});

it.each([
  [
    'state.left should be\n  1\nbut is\n  2\nAfter\n  seat 0: {"count":1,"type":"take"}\noo',
    () => two.expectState({ left: 1 }),
  ],
  ['toMove should be\n  [0,1]\nbut is\n  [1]', () => two.expectToMove(1, 0)],
  ["Seat 1's moves should be", () => two.expectLegalMoves(1, [take(1)])],
  ["A spectator's view should be", () => two.expectView(null, { left: 2 })],
  ['The result should be\n  {"winner":0}\nbut is\n  null', () => two.expectResult({ winner: 0 })],
  ['Seat 1 should not be able to play', () => two.expectIllegal(1, take(1))],
  ['it is not to move', () => two.when(0, take(1))],
  ['its legal moves are [{"count":1', () => two.when(1, take(3))],
  ['the match is over', () => two.when(1, take(2)).when(0, take(1))],
  ['state.left is NaN', () => given(stones, { left: NaN })],
  [
    'play of stones: It changed in place',
    () => givenStart({ ...stones, play: (state) => state.left-- }).when(0, take(1)),
  ],
  ['options.size: ', () => givenStart({ ...stones, options: z.object({ size: z.int() }) })],
  ['one of 6, counted from 0, and cannot give 6', () => givenStart(bids, { chance: [6] })],
])('fails with %j', (message, test) => expect(test).toThrow(message));

it('gives the chance that a test asks for, and otherwise the same in every run', () => {
  const second = givenStart(bids, { chance: [5, 2] })
    .expectView(1, { round: 0, die: 2, bids: [] })
    .when(0, bid(1))
    .when(1, bid(1), { chance: [0, 3] });
  expect(second.state).toMatchObject({ dice: [0, 3], sums: [6, 3] });

  const setUp = (_, chance) => ({
    ...stones.setUp(),
    taken: [chance.pick([...'ab']), ...chance.shuffle([...'wxyz'])],
  });
  const drawn = (chance) =>
    givenStart({ ...stones, open: true, setUp }, { chance }).state.taken.join('');
  expect(drawn([1, 3, 0, 1, 0])).toBe('bzwyx');
  expect(drawn()).toBe(drawn());
});

describe('with any number of seats', () => {
  const run = (pace) => ({ type: 'run', pace });
  const pairs = {
    ...relay,
    teams: (seats) => Array.from({ length: seats }, (_, seat) => seat % 2),
  };
  const end = given(pairs, { seats: 4, legs: [1, 1, 1] }, { seats: 4 }).when(3, run(2));

  it('takes the fewest, or those that are asked for', () => {
    givenStart(relay).expectState({ seats: 1 });
    givenStart(relay, { seats: 8 }).expectState({ seats: 8 });
    expect(() => givenStart(relay, { seats: 9 })).toThrow('seats: must be from 1 to 8, not 9');
    expect(() => givenStart(stones, { seats: 3 })).toThrow('seats: must be 2, not 3');
  });

  it.each([{ winner: 3 }, { winner: 1 }, { ranks: [2, 1, 2, 1], scores: [1, 1, 1, 2] }])(
    'takes %j for the win of a team',
    (result) => void end.expectResult(result),
  );

  it.each([{ winner: 0 }, { winner: 3, scores: [0, 0, 0, 0] }, { winner: 3, text: 'Won' }, null])(
    'does not take %j for it',
    (result) => expect(() => end.expectResult(result)).toThrow('The result should be'),
  );
});

it('tells why a checked move is refused, and plays one as its schema reads it', () => {
  const word = z.string().toLowerCase().max(5, 'is too long').optional();
  const start = givenStart({
    ...saying(z.object({ type: z.string(), word })),
    refuse: (_, seat, move) => (move.word === 'no' ? 'Say yes.' : null),
  });
  const say = (text) => ({ type: 'say', word: text });
  start
    .expectIllegal(0, say('NO'), 'Say yes')
    .expectIllegal(0, say('perhaps'), /^word: is too long$/)
    .when(0, say('YES'))
    .expectState({ said: [say('yes')] });
  expect(() => start.expectIllegal(0, say('no'), 'Never')).toThrow('Never\nbut says\n  Say yes.');
  expect(() => start.when(0, say('no'))).toThrow(/may not play .*: Say yes\./);
});

it('lets no typo pass for a test', () => {
  const scene = givenStart(hiddenWord, { chance: [0] });
  expect(() => scene.expectIllegal(0, { type: 'gess', word: 'about' })).toThrow(
    'does not fit moveSchema',
  );
  scene.expectIllegal(0, { type: 'guess', word: 'four' }, 'five letters');
  const won = scene.when(0, { type: 'guess', word: 'about' });
  expect(() => won.expectResult({ winner: 0, score: [9] })).toThrow('no field score');
});
