import { ranksIn } from '#ranking';
import { counted, countedBeforeCutOver } from './counting.js';

it.each([
  ['both moved', { winner: 0, moved: [0, 1] }, true, true],
  ['both moved, and drew', { winner: null, moved: [0, 1] }, true, true],
  ['the loser was there, and nobody moved', { winner: 0, attended: [1] }, true, false],
  ['only the loser moved', { winner: 0, moved: [1] }, true, false],
  ['only the winner was there', { winner: 1, moved: [1], attended: [1] }, false, false],
  ['both were there, and drew', { winner: null, attended: [0, 1] }, true, false],
  ['one was there, and drew', { winner: null, moved: [1], attended: [1] }, false, false],
  ['nobody was there', { winner: null }, false, false],
])('a match in which %s', (_, { winner, moved, attended }, now, beforeCutOver) => {
  const teams = [0, 1];
  const conduct = conductOf({ ranks: ranksIn({ winner }, teams), teams, moved, attended });
  expect([counted(conduct).rated, countedBeforeCutOver(conduct).rated]).toEqual(
    [now, beforeCutOver].map((counts) => (counts ? [0, 1] : [])),
  );
});

const conductOf = ({ moved, attended, ...ending }) => ({
  left: [],
  ...ending,
  moved: new Set(moved),
  attended: new Set(attended),
});

it('rates the others without a seat that was never there', () => {
  const conduct = conductOf({ ranks: [3, 1, 2], teams: [0, 1, 2], left: [[0]], moved: [1, 2] });
  expect(counted(conduct)).toEqual({ present: [1, 2], rated: [1, 2] });
});

it.each([
  ['after a move', { left: [[0]], moved: [0, 1, 2, 3] }, [0, 1, 2, 3]],
  ['before any move', { left: [[0]], moved: [1, 2, 3] }, [0, 1, 3]],
  ['before any move, and the other follows', { left: [[0], [2]], moved: [] }, [0, 1, 3]],
  ['at once with the other', { left: [[0, 2]], moved: [] }, [0, 1, 2, 3]],
])('when one of a pair leaves %s', (_, deeds, rated) => {
  const ending = { ranks: [3, 1, 2, 1], teams: [0, 1, 0, 1], attended: [0, 1, 2, 3] };
  expect(counted(conductOf({ ...ending, ...deeds })).rated).toEqual(rated);
});
