import { pairsAmong } from './pairs.js';

const seek = (id, rating, more = {}) => ({
  id,
  rating,
  game: 'gwent',
  turnSeconds: 60,
  waitedSeconds: 0,
  ...more,
});
const pairs = (...seeks) => pairsAmong(seeks).map((pair) => pair.map(({ id }) => id).join(''));

it('pairs the nearest ratings, and each seek once', () => {
  expect(pairs(seek('a', 1400), seek('c', 1510), seek('b', 1500))).toEqual(['bc']);
});

it('keeps games and clocks apart', () => {
  const others = [seek('b', 1500, { game: 'rpsls' }), seek('c', 1500, { turnSeconds: 61 })];
  expect(pairs(seek('a', 1500), ...others)).toEqual([]);
});

it('allows 200 points at once, and 25 more for each second of the longer wait', () => {
  expect(pairs(seek('a', 1500), seek('b', 1700))).toEqual(['ab']);
  expect(pairs(seek('a', 1500), seek('b', 1701))).toEqual([]);
  expect(pairs(seek('a', 1500, { waitedSeconds: 4 }), seek('b', 1800))).toEqual(['ab']);
  expect(pairs(seek('a', 1500, { waitedSeconds: 4 }), seek('b', 1801))).toEqual([]);
});

it('leaves over the newest of equals', () => {
  const waited = (id, waitedSeconds) => seek(id, 1500, { waitedSeconds });
  expect(pairs(waited('c', 1), waited('a', 3), waited('b', 2))).toEqual(['ab']);
});
