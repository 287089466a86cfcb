import {
  entrantNames,
  outlookOf,
  pointsText,
  progressOf,
  roundName,
  scoreIn,
} from './tournament.js';

const entrants = (...names) => names.map((name, seed) => ({ playerId: 'abc'[seed], name }));

it('writes points as a score sheet does', () => {
  expect([0, 0.5, 2, 2.25, 10.75].map(pointsText)).toEqual(['0', '½', '2', '2¼', '10¾']);
});

it('gives half a point for a draw, and none if both players left', () => {
  const score = (reason) => scoreIn({ decided: true, winner: null, reason }, 'a');
  expect([score('played'), score('void')]).toEqual(['½', '0']);
});

it('tags namesakes, and nobody else', () => {
  const nameOf = entrantNames({ entrants: entrants('Kim', 'Lou', 'Kim') });
  expect(['a', 'b', 'c'].map(nameOf)).toEqual(['Kim #a', 'Lou', 'Kim #c']);
});

it('names the last rounds of a knockout only', () => {
  const names = (format) => [1, 2, 3, 4].map((round) => roundName({ format, rounds: 4 }, round));
  expect(names('knockout')).toEqual(['Round 1', 'Quarter-finals', 'Semi-finals', 'Final']);
  expect(names('swiss').at(-1)).toBe('Round 4');
});

it.each([
  [['a'], 'Kim wins the tournament.'],
  [['a', 'b'], 'Kim and Lou share first place.'],
  [['a', 'b', 'c'], '3 players share first place.'],
  [[], 'The tournament is over, and nobody won it.'],
])('tells the result for the winners %j', (winners, result) => {
  const all = entrants('Kim', 'Lou', 'Max');
  expect(progressOf({ status: 'finished', entrants: all, winners })).toBe(result);
});

it.each([
  ['withdrawn', 'You have withdrawn.'],
  ['removed', 'You were taken out of the tournament.'],
  ['no-show', 'You are out, because you missed two matches in a row.'],
])('tells a player who left for the reason %s', (reason, words) => {
  const tournament = { status: 'playing', entrants: [{ playerId: 'a', withdrawn: true, reason }] };
  expect(outlookOf(tournament, 'a')).toBe(words);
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
