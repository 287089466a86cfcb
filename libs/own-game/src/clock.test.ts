import { decide } from '#match';
import { stones, tableOf } from '../../../test/support/own-games.js';

describe('the deadline, when seat 0 moves while both may', () => {
  it.each([
    { next: [1], seconds: 0 },
    { next: [0], seconds: 10 },
    { next: [0, 1], seconds: 10 },
  ])('moves on by $seconds s if $next is to move next', ({ next, seconds }) => {
    const { game, match } = tableOf({ ...stones, toMove: ({ turn }) => (turn ? next : [0, 1]) });
    const move = { type: 'move', seat: 0, move: { type: 'take', count: 1 } };
    const after = decide(game, match, move, Date.parse(match.at) + 10_000).match;
    expect(Date.parse(after.progress.deadline) - Date.parse(match.progress.deadline)).toBe(
      seconds * 1000,
    );
  });
});
