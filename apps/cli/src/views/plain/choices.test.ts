import { choiceFor, choicesOf, narrowed } from './choices.js';

const places = [1, 2, 12].flatMap((row) =>
  [1, 2].map((column) => ({ type: 'place', row, column })),
);
const choices = choicesOf([...places, { type: 'pass', round: 4 }], false);

it.each(['2', 'place, row 1, column 2', 'row 1 column 2', 'place 1 2', '1 2'])(
  'plays the move that %j spells out',
  (answer) => expect(choiceFor(answer, choices).move).toEqual({ type: 'place', row: 1, column: 2 }),
);

it('plays a type that has only one move', () => expect(choiceFor('pass', choices).number).toBe(7));

it.each(['', '0', '8', 'place', 'pas', 'row 12', 'column 1 row 2'])(
  'plays nothing for %j',
  (answer) => expect(choiceFor(answer, choices)).toBeUndefined(),
);

it.each([
  ['row 1', [1, 2]],
  ['col 2', [2, 4, 6]],
  ['place 12', [5, 6]],
  ['pa', [7]],
  ['jump', []],
])('narrows the moves by %j, which keep their numbers', (answer, numbers) =>
  expect(narrowed(answer, choices).map(({ number }) => number)).toEqual(numbers),
);

it('numbers moves by their own numbers, unless two have the same', () => {
  const numbers = (moves, byValue = true) => choicesOf(moves, byValue).map(({ number }) => number);
  const marks = [0, 5].map((cell) => ({ type: 'mark', cell }));
  expect(numbers([...marks, { type: 'pass' }])).toEqual([0, 5, 6]);
  expect(numbers([...marks, { type: 'wipe', cell: 5 }])).toEqual([1, 2, 3]);
  expect(numbers(marks, false)).toEqual([1, 2]);
});
