import { Figures } from './figures.js';
import { wilsonInterval } from './interval.js';
import { lineupsOf } from './lineup.js';
import { Rotation } from './rotation.js';

function lineups(teams, names) {
  const entrants = Array.from(names, (name, place) => ({ name, place }));
  return lineupsOf(entrants, new Rotation(teams, names.length), { seed: 's' });
}

it.each([
  ['two swap', [0, 1], 'ab', 'ab ba'],
  ['four move on by a seat', [0, 1, 2, 3], 'abcd', 'abcd dabc cdab bcda'],
  ['the last fills the seats that are left', [0, 1, 2, 3], 'ab', 'abbb babb bbab bbba'],
  ['two take a team each', [0, 1, 0, 1], 'ab', 'abab baba'],
  ['as many as seats take one each', [0, 1, 0, 1], 'abcd', 'abcd dabc cdab bcda'],
  ['teams of unequal size swap', [0, 1, 1], 'ab', 'abb baa'],
  ['all play a solo deal', [0], 'abc', 'a b c'],
  ['each takes the whole of a sole team', [0, 0, 0], 'ab', 'aaa bbb'],
])('seats one deal so that %s', (_, teams, names, expected) => {
  const [lineup, ...others] = lineups(teams, names);
  const legs = expected.split(' ');
  const plans = [...legs, 'next'].map((_, index) => lineup.planOf(index + 1));
  expect(others).toEqual([]);
  expect(plans.map(({ names }) => names.join(''))).toEqual([...legs, legs[0]]);
  expect(plans.map(({ seed }) => seed)).toEqual([...legs.map(() => 's/1'), 's/2']);
});

it('gives every line-up deals of its own, and refuses too many', () => {
  const seeds = (...args) => lineups(...args).map(({ seed }) => seed);
  expect(seeds([0, 1, 2], 'abcd')).toEqual(['s/1-2-3', 's/1-2-4', 's/1-3-4', 's/2-3-4']);
  expect(seeds([0, 1, 0, 1], 'abc')).toEqual(['s/1-2', 's/1-3', 's/2-3']);
  expect(() => seeds([0, 1, 2, 3, 4, 5, 6, 7], 'x'.repeat(60))).toThrow('more than 10000 line-ups');
});

it('counts a deal as one sample of a rank where its legs always agree', () => {
  const deals = (count, rank) => ({
    legs: Array(4).fill([{ contestant: 0, seats: [0], rank, score: null }]),
    identical: false,
    deals: count,
  });
  const figures = new Figures([deals(15, 1), deals(5, 4)]).byRank(4);
  const [low, high] = wilsonInterval(15, 20);
  expect(figures).toMatchObject({ matches: 80, ranks: [60, 0, 0, 20], meanRank: 1.75 });
  expect(figures.interval95).toEqual([4 - 3 * high, 4 - 3 * low].map((end) => expect.closeTo(end)));
});
