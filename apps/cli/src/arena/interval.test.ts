import { meanInterval, pairedInterval, wilsonInterval } from './interval.js';

it.each([
  [50, 100, [0.4038, 0.5962]],
  [0, 10, [0, 0.2775]],
  [10, 10, [0.7225, 1]],
])('gives %i of %i the interval %j', (successes, trials, interval) => {
  expect(wilsonInterval(successes, trials)).toEqual(interval);
});

const deals = (count, total, { legs = 2, identical = false } = {}) => ({
  deals: count,
  total,
  legs,
  identical,
});

it.each([
  ['identical legs as one', [deals(100, 1, { identical: true })], [50, 100]],
  ['legs that always agree as one', [deals(82, 2), deals(18, 0)], [82, 100]],
  ['independent legs as two', [deals(25, 2), deals(50, 1), deals(25, 0)], [100, 200]],
  ['different legs as two at most', [deals(50, 1)], [50, 100]],
  // The variance is (80 × 1²) / 200², and 0.5 × 0.5 over that is 125.
  ['legs that often agree in between', [deals(40, 2), deals(20, 1), deals(40, 0)], [62.5, 125]],
  ['a clean sweep by its deals', [deals(10, 2)], [10, 10]],
  ['a lone leg as one', [deals(3, 1, { legs: 1 }), deals(1, 0, { legs: 1 })], [3, 4]],
])('counts %s', (_, scores, [successes, trials]) => {
  expect(pairedInterval(scores)).toEqual(wilsonInterval(successes, trials));
});

it('rules nothing out before any match', () => {
  expect(pairedInterval([])).toEqual([0, 1]);
});

it("gives a mean score Student's interval over deals, however many legs each has", () => {
  // Ten deals average 4 or 6 a leg. The standard error is 1/3, and t is 2.262.
  const [low, high] = meanInterval([deals(5, 16, { legs: 4 }), deals(5, 24, { legs: 4 })]);
  expect(low).toBeCloseTo(5 - 2.262 / 3, 2);
  expect(high).toBeCloseTo(5 + 2.262 / 3, 2);
  expect(meanInterval([deals(5, 16), deals(4, 24)])).toBeNull();
});
