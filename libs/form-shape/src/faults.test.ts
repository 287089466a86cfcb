import { faultInWords } from './faults.js';

it.each([
  ['', 'The move'],
  ['/ships/1/firstRow', 'ships 2, first row'],
  ['/grid/0/2', 'grid 1.3'],
  ['/either~1or', 'either/or'],
])('names the place of a fault at %j', (pointer, place) =>
  expect(faultInWords({ pointer, detail: 'is wrong' })).toBe(`${place}: is wrong`),
);
