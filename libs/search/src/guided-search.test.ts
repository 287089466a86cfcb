import { fastRandom, fraction } from '#match';
import { guidedSearch } from './index.js';

/** Seat 0 adds its move to a hidden piece of luck, and then seat 1 takes its move away. */
function chosen(amounts, limits = {}, reply = () => 0) {
  const random = fastRandom(1);
  const model = {
    imagine: () => ({ score: 0.8 * fraction(random), made: [] }),
    toMove: ({ made }) => [made.length],
    legalMoves: () => [],
    play: ({ score, made }, seat, { amount }) => ({
      score: seat === 0 ? score + amount : score - amount,
      made: [...made, amount],
    }),
    result: () => null,
  };
  const guide = {
    policy: ({ made }) => ({ amount: reply(made[0]) }),
    evaluate: ({ score, made }) => (made.length === 2 ? score : null),
  };
  const choice = { seat: 0, legalMoves: amounts.map((amount) => ({ amount })) };
  return guidedSearch(model, guide, choice, { steps: 600, milliseconds: Infinity, ...limits })
    .amount;
}

it('finds an edge that is far smaller than the luck', () => {
  expect(chosen([0, 0.1, 0.101, 0.102, 0.099])).toBe(0.102);
});

it("expects the guide's reply", () => {
  expect(chosen([0.2, 0.1], {}, (amount) => (amount === 0.2 ? 0.2 : 0))).toBe(0.1);
});

it.each([{ spent: () => 1 }, { milliseconds: 0 }, { steps: 0 }])(
  'takes the favourite when there is no time: %o',
  (limits) => expect(chosen([0, 0.1, 0.2], limits)).toBe(0),
);
