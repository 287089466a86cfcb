import { chooseMove, turnOf } from '#match';
import { Table } from '../../../test/support/rules.js';
import { rpsls } from './rpsls.js';
import { SHAPES } from './shapes.js';

const choice = (table, level, seed = 'seed') =>
  chooseMove(rpsls, turnOf(rpsls, table.match, 1, level), seed);

function against(habit, rounds) {
  const table = new Table(rpsls, { options: { rounds: 200 } });
  while (table.view().round <= rounds) {
    table.move(0, { type: 'throw', shape: habit(table.view()) });
    table.move(1, choice(table, 'expert'));
  }
  return table;
}

it.each([
  ['a constant', () => 'rock'],
  ['a cycle', ({ round }) => SHAPES[round % 5]],
  ['a copy of its last throw', ({ rounds }) => rounds.at(-1)?.shapes[1] ?? 'rock'],
])('learns to beat %s every time', (_, habit) => {
  expect(
    against(habit, 50)
      .view()
      .rounds.slice(-10)
      .map(({ winner }) => winner),
  ).toEqual(Array(10).fill(1));
});

it('throws every shape while no predictor is ahead', () => {
  const table = new Table(rpsls);
  expect(
    new Set(Array.from({ length: 50 }, (_, seed) => choice(table, 'expert', `${seed}`).shape)).size,
  ).toBe(5);
});

it.each(Object.keys(rpsls.levels))('%s throws the same whatever is hidden from it', (level) => {
  const answers = SHAPES.map((shape) => {
    const table = against(() => 'rock', 10);
    table.move(0, { type: 'throw', shape });
    return choice(table, level).shape;
  });
  expect(new Set(answers).size).toBe(1);
});
