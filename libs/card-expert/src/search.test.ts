import { fastRandom, fraction } from '#match';
import { expertMove } from './search.js';

/** Its chance of winning is the sigmoid of its one input. */
const layers = [{ width: 16, weights: Float64Array.from({ length: 32 }, (_, at) => +(at === 16)) }];

/** Seat 0 adds its move to some hidden luck, seat 1 takes its reply away, and the round ends. */
function chosen(amounts, effort = {}, reply = () => 0) {
  const game = {
    layers,
    isShuffled: false,
    describerFor: () => ({ describe: ({ score }) => [score] }),
    toMove: ({ made }) => made.length % 2,
    result: () => null,
    legalMoves: ({ made }) => [made.length === 1 ? reply(made[0]) : 0],
    distinct: (moves) => moves,
    play: (state, seat, amount) => ({
      ...state,
      round: state.made.length < 2 ? 1 : 2,
      score: state.score + (seat === 0 ? amount : -amount),
      made: [...state.made, amount],
    }),
    beginner: () => (state) => reply(state.made[0]),
    careful: () => (state) => reply(state.made[0]),
  };
  const side = { hand: [], deck: [], passed: false };
  const imagine = (random) => ({
    round: 1,
    score: fraction(random),
    made: [],
    sides: [side, side],
  });
  const usual = { steps: 600, turns: 2, milliseconds: Infinity };
  return expertMove(game, { seat: 0, legalMoves: amounts }, imagine, fastRandom(1), {
    ...usual,
    ...effort,
  });
}

const punishing = (amount) => (amount === 0.2 ? 0.2 : 0);

it('finds an edge that is far smaller than the luck', () => {
  expect(chosen([0, 0.1, 0.101, 0.102, 0.099])).toBe(0.102);
});

it("gives up the move that looks best, for the opponent's reply to it", () => {
  expect(chosen([0, 0.2, 0.1], {}, punishing)).toBe(0.1);
});

it.each([{ spent: () => 1 }, { milliseconds: 0 }, { steps: 0 }])(
  'makes the move that looks best when there is no time: %o',
  (effort) => expect(chosen([0, 0.2, 0.1], effort, punishing)).toBe(0.2),
);
