import { z } from 'zod';
import { bids, stones } from '../../../test/support/own-games.js';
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
