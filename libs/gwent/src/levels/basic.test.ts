import { chooseMove, computerTurn } from '#match';
import { GwentTable, unit, weather } from '../../../../test/support/gwent.js';
import { computer, HOST, player } from '../../../../test/support/rules.js';
import { gwent } from '../gwent.js';

const against = (level, strength, ...hand) =>
  new GwentTable(
    [[unit('Lead', 'melee', strength)], hand],
    {},
    { seats: [player(HOST), computer(level)] },
  );

/** The names of all that the computer plays in this position, over many seeds. */
function choices(table) {
  const turn = computerTurn(gwent, table.match, 1);
  const moves = Array.from({ length: 100 }, (_, seed) => chooseMove(gwent, turn, `${seed}`));
  const { hand } = table.side(1);
  return [
    ...new Set(moves.map(({ cardId }) => hand.find(({ id }) => id === cardId)?.name ?? 'pass')),
  ].sort();
}

const [knight, frost] = [unit('Knight', 'melee', 6), weather('biting-frost')];

it('passes once the opponent has passed and it is ahead, but not while level', () => {
  const table = against('basic', 1, knight, knight);
  table.pass(0);
  expect(choices(table)).toEqual(['Filler', 'Knight']);
  table.play(1, 'Knight');
  expect(choices(table)).toEqual(['pass']);
});

it.each([
  [
    'plays any card while its potential is greater',
    5,
    [knight, frost],
    ['Filler', 'Knight', 'biting-frost'],
  ],
  ['plays weather when its potential is only equal', 6, [knight, frost], ['biting-frost']],
  ['passes when it cannot overtake and has no weather', 6, [knight], ['pass']],
])('%s', (_, strength, hand, expected) => {
  const table = against('basic', strength, ...hand);
  table.play(0, 'Lead');
  expect(choices(table)).toEqual(expected);
});

it('differs from random, which makes any legal move', () => {
  const table = against('random', 6, knight);
  table.play(0, 'Lead');
  expect(choices(table)).toEqual(['Filler', 'Knight', 'pass']);
});
