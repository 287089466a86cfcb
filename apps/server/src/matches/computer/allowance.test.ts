import { allowanceMs } from './allowance.js';

it('does not hurry a search that is alone, or nearly so', () => {
  expect([allowanceMs(0, 0), allowanceMs(200, 1)]).toEqual([Infinity, Infinity]);
});

it.each([50, 500])('gets %i searches that come at once done in a second and a half', (count) => {
  let now = 0;
  for (let waiting = count - 1; waiting >= 0; waiting--) now += allowanceMs(now, waiting);
  expect(now).toBeCloseTo(1500);
});
