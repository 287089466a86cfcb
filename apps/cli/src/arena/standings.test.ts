import { wilsonInterval } from './standings.js';

it.each([
  [50, 100, [0.4038, 0.5962]],
  [0, 10, [0, 0.2775]],
  [10, 10, [0.7225, 1]],
])('gives %i of %i the interval %j', (successes, trials, interval) => {
  expect(wilsonInterval(successes, trials)).toEqual(interval);
});
