import { below, chanceFrom, shuffled } from './random.js';

const words = (random, count = 20) => Array.from({ length: count }, () => random.word());

it('gives the same words for one seed and label, and others for another of either', () => {
  const drawn = words(chanceFrom('a')('x'));
  expect(words(chanceFrom('a')('x'))).toEqual(drawn);
  expect(
    new Set([...drawn, ...words(chanceFrom('a')('y')), ...words(chanceFrom('b')('x'))]).size,
  ).toBe(60);
});

it('throws away the words that would favour low numbers', () => {
  // 2^32 is 1 more than a multiple of 3, so only the very last word is one too many.
  const queue = [2 ** 32 - 1, 2 ** 32 - 2];
  expect(below({ word: () => queue.shift() }, 3)).toBe(2);
});

it('shuffles into every order about equally often', () => {
  const random = chanceFrom('a')('orders');
  const counts = {};
  for (let round = 0; round < 6000; round++) {
    const order = shuffled(random, [...'abc']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  // Four standard deviations of 29.
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(116);
});
