import { entrantNames, outlookOf } from './entrants.js';
import { pointsText, progressOf, roundName, scoreIn } from './progress.js';

const entrants = (...names) => names.map((name, seed) => ({ playerId: 'abc'[seed], name }));

it('writes points as a score sheet does', () => {
  expect([0, 0.5, 2, 2.25, 10.75].map(pointsText)).toEqual(['0', '½', '2', '2¼', '10¾']);
});

it('gives half a point for a draw, and none if both players left', () => {
  const score = (reason) => scoreIn({ decided: true, winner: null, reason }, 'a');
  expect([score('played'), score('void')]).toEqual(['½', '0']);
});

it('numbers namesakes, and nobody else', () => {
  const nameOf = entrantNames({ entrants: entrants('Kim', 'Lou', 'Kim') });
  expect(['a', 'b', 'c'].map(nameOf)).toEqual(['Kim (1)', 'Lou', 'Kim (2)']);
});

it('names the last rounds of a knockout only', () => {
  const names = (format) => [1, 2, 3, 4].map((round) => roundName({ format, rounds: 4 }, round));
  expect(names('knockout')).toEqual(['Round 1', 'Quarter-finals', 'Semi-finals', 'Final']);
  expect(names('swiss').at(-1)).toBe('Round 4');
});

it.each([
  [[1, 2, 3], 'Kim wins the tournament.'],
  [[1, 1, 3], 'Kim and Lou share first place.'],
  [[1, 1, 1], '3 players share first place.'],
])('tells the result of the ranks %j', (ranks, result) => {
  const all = entrants('Kim', 'Lou', 'Max');
  const standings = all.map((entrant, index) => ({ ...entrant, rank: ranks[index] }));
  expect(progressOf({ status: 'finished', entrants: all, standings })).toBe(result);
});

it('tells each player of a knockout what comes next', () => {
  const tournament = {
    ...{ format: 'knockout', status: 'playing', round: 1, rounds: 2 },
    entrants: entrants('Kim', 'Lou', 'Max'),
    pairings: [
      { round: 1, players: ['a', null], winner: 'a', decided: true },
      { round: 1, players: ['b', 'c'], winner: 'b', decided: true },
    ],
  };
  expect(['a', 'b', 'c', 'stranger'].map((id) => outlookOf(tournament, id))).toEqual([
    'You have a bye. You go on when this round ends.',
    'You go on when this round ends.',
    'You are knocked out.',
    null,
  ]);
});
