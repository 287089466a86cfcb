import { groupsAmong } from './groups.js';

const seek = (id, rating, more = {}) => ({
  id,
  rating,
  game: 'gwent',
  seats: 2,
  timing: '60',
  waitedSeconds: 0,
  ...more,
});
const pairs = (...seeks) =>
  groupsAmong(seeks).map((group) => group.seeks.map(({ id }) => id).join(''));

it('pairs the nearest ratings, and each seek once', () => {
  expect(pairs(seek('a', 1400), seek('c', 1510), seek('b', 1500))).toEqual(['bc']);
});

it('keeps games and clocks apart', () => {
  const others = [seek('b', 1500, { game: 'rpsls' }), seek('c', 1500, { timing: '61' })];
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

it('fills a larger table with the nearest ratings, all within one window', () => {
  const three = (id, rating) => seek(id, rating, { seats: 3 });
  expect(pairs(three('a', 1500), three('b', 1600), seek('x', 1550))).toEqual([]);
  expect(pairs(three('a', 1500), three('b', 1600), three('c', 1701))).toEqual([]);
  expect(pairs(three('a', 1500), three('b', 1600), three('c', 1701), three('d', 1650))).toEqual([
    'bdc',
  ]);
});
