import { counts, countsBeforeCutOver } from './counting.js';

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
  const conduct = { winner, moved: new Set(moved), attended: new Set(attended) };
  expect([counts(conduct), countsBeforeCutOver(conduct)]).toEqual([now, beforeCutOver]);
});
