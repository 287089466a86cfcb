// Each seat picks a secret number in each round, in turn or all at once. The highest sum is first.
import { z } from 'zod';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const ranked = (scores) => ({
  ranks: scores.map((own) => 1 + new Set(scores.filter((other) => other > own)).size),
  scores,
});

export default {
  id: 'party',
  name: 'Party',
  seats: { min: 1, max: 8 },
  rules: ['Pick numbers.', 'The highest sum wins.'],
  options: z.object({ rounds: z.int().default(2), atOnce: z.boolean().default(false) }),
  isFair: () => true,
  setUp: (options, _, seats) => ({ ...options, picks: Array(seats).fill([]) }),
  toMove({ picks, atOnce }) {
    const round = Math.min(...picks.map(({ length }) => length));
    const due = [...picks.keys()].filter((seat) => picks[seat].length === round);
    return atOnce ? due : due.slice(0, 1);
  },
  legalMoves: () => [1, 2, 3, 4].map((number) => ({ type: 'pick', number })),
  play: (state, seat, { number }) => ({
    ...state,
    picks: state.picks.with(seat, [...state.picks[seat], number]),
  }),
  result: ({ picks, rounds }) =>
    picks.every(({ length }) => length === rounds) ? ranked(picks.map(sum)) : null,
  view: ({ picks }, seat) => ({ own: picks[seat] ?? null }),
  showMove: ({ type }) => ({ type }),
  describeMove: ({ number }) => `pick ${number ?? 'a number'}`,
};
