import { aboveLeavers, outcomesOf, ownTeams, ranksIn, winnerBy } from './index.js';

it.each([
  ["a winner's team first, and the others second", 1, [0, 1, 0, 1], [2, 1, 2, 1]],
  ['several teams with no winner level', null, [0, 1, 2], [1, 1, 1]],
  ['a sole team with no winner second', null, [0, 0], [2, 2]],
])('ranks %s', (_, winner, teams, ranks) => {
  expect(ranksIn({ winner }, teams)).toEqual(ranks);
});

it('names a winner only if one seat alone is first', () => {
  expect([[2, 1, 3], [1, 1, 2], [1], [2]].map(winnerBy)).toEqual([1, null, 0, null]);
});

it.each([
  ['nobody has left', [1, 1, 3], [], [1, 1, 3]],
  ['the best has left', [1, 2, 3, 4], [[0]], [4, 1, 2, 3]],
  ['two have left in turn', [1, 2, 3, 4], [[1], [0]], [3, 4, 1, 2]],
  ['two have left at once', [1, 2, 3, 4], [[0, 1]], [3, 3, 1, 2]],
  ['one of the winning team has left', [1, 2, 1, 2], [[0]], [3, 2, 1, 2], [0, 1, 0, 1]],
  ['one of a sole team that lost has left', [2, 2, 2], [[1]], [2, 3, 2], [0, 0, 0]],
  ['all have left', [1, 1, 1], [[2], [0, 1]], [1, 1, 3]],
  ['the last has left, after a tie', [1, 1, 3, 4], [[3]], [1, 1, 3, 4]],
  ['one of a tie has left', [1, 1, 3, 4], [[0]], [4, 1, 2, 3]],
])('puts leavers last when %s', (_, ranks, left, expected, teams = ownTeams(ranks.length)) => {
  expect(aboveLeavers({ ranks, teams }, left)).toEqual(expected);
});

it.each([
  ['one is first', { ranks: [2, 1, 3] }, 'loss win loss'],
  ['two of three are first', { ranks: [1, 1, 3] }, 'win win loss'],
  ['all are first', { ranks: [1, 1, 1] }, 'draw draw draw'],
  ['all who stayed are first', { ranks: [1, 2, 1], left: [1] }, 'draw loss draw'],
  ['only one has stayed', { ranks: [1, 2], left: [1] }, 'win loss'],
  ['a sole team is first', { ranks: [1, 1], teams: [0, 0] }, 'win win'],
  ['a solo player is second', { ranks: [2] }, 'loss'],
])('says who has won when %s', (_, ranking, outcomes) => {
  const teams = ownTeams(ranking.ranks.length);
  expect(outcomesOf({ teams, left: [], ...ranking }).join(' ')).toBe(outcomes);
});
