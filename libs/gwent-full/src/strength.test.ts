import { Duel, names, special, unit, weather } from '../../../test/support/duel.js';

const frost = weather('biting-frost');
const MELEE = { row: 'melee' };

/** Seat 0's melee strengths once it has played all these cards. */
function meleeAfter(hand, first = {}, second = {}) {
  const cards = hand.map(({ name, type }) => (type === 'special' ? [name, MELEE] : name));
  return new Duel({ hand, ...first }, second).plays(0, ...cards).strengths(0);
}

const bond = (name = 'Twin', strength = 4) => unit(name, strength, ['tight-bond']);
const drummer = unit('Drummer', 2, ['morale-boost']);
const bugler = unit('Bugler', 2, ['horn']);
const pike = unit('Pike', 5);

it.each([
  ['weather lowers a unit to 1', [pike, frost], [1]],
  ['weather never raises a 0', [unit('Straw', 0), frost], [0]],
  ['weather reaches only its row', [pike, weather('impenetrable-fog')], [5]],
  ['a bond counts all namesakes', [bond(), bond(), bond()], [12, 12, 12]],
  ['a bond needs the name and the effect', [bond(), bond('Other'), unit('Twin', 4)], [4, 4, 4]],
  ['a bond multiplies each own strength', [bond('Twin', 2), bond('Twin', 3)], [4, 6]],
  ['a boost reaches every other unit', [pike, drummer, drummer], [7, 3, 3]],
  ['a horn doubles every other unit', [bugler, pike], [2, 10]],
  ['horns double once at most', [bugler, bugler, special('horn'), pike], [4, 4, 10]],
  ['a horn in the slot doubles a lone horn unit', [bugler, special('horn')], [4]],
  [
    'a hero keeps its strength',
    [unit('Hero', 9, ['hero']), drummer, special('horn'), frost],
    [9, 2],
  ],
  ["a hero's own effects work", [unit('Hero', 9, ['hero', 'morale-boost', 'horn']), pike], [9, 12]],
  [
    'weather, bond, boost and horn come in that order',
    [special('horn'), drummer, bond(), bond(), frost],
    [2, 6, 6],
  ],
])('%s', (_rule, hand, strengths) => {
  expect(meleeAfter(hand)).toEqual(strengths);
});

it('lists the steps to a strength', () => {
  const hand = [bond(), bond(), drummer, bugler, frost];
  const duel = new Duel({ hand }).plays(0, ...names(hand));
  const { modifiers } = duel.side(0).rows.melee.units[0];
  expect(modifiers.map(({ effect, strength }) => [effect, strength])).toEqual([
    ['biting-frost', 1],
    ['tight-bond', 2],
    ['morale-boost', 3],
    ['horn', 6],
  ]);
});

it('halves, rounded up, only on the side of a weatherproof leader', () => {
  const duel = new Duel(
    { hand: [pike, unit('Straw', 0), frost], leader: 'weatherproof' },
    { hand: [pike] },
  );
  duel.plays(1, 'Pike').plays(0, 'Pike', 'Straw', 'biting-frost');
  expect([duel.strengths(0), duel.strengths(1)]).toEqual([[3, 0], [1]]);
});

it('doubles the spies of both sides, after the weather, but no hero', () => {
  const spy = unit('Spy', 4, ['spy']);
  const duel = new Duel(
    { hand: [spy, frost], leader: 'double-spies' },
    { hand: [spy, unit('Hero', 3, ['spy', 'hero'])], leader: 'double-spies' },
  );
  duel.plays(0, 'Spy').plays(1, 'Spy', 'Hero');
  expect([duel.strengths(0), duel.strengths(1)]).toEqual([[8, 3], [8]]);
  expect(duel.plays(0, 'biting-frost').strengths(1)).toEqual([2]);
});

it('ends a boost when its source leaves', () => {
  const duel = new Duel({ hand: [pike, drummer, special('decoy')] }).plays(0, 'Pike', 'Drummer');
  duel.plays(0, ['decoy', { targetId: duel.idInRow(0, 'Drummer') }]);
  expect(duel.strengths(0)).toEqual([5, 0]);
});

it('holds several weathers, discards one that adds nothing, and clears each to its player', () => {
  const both = weather('biting-frost', 'torrential-rain');
  const duel = new Duel({ hand: [frost, frost, weather('clear-weather')] }, { hand: [both] });
  duel.play(0, frost.name).play(1, both.name).play(0, frost.name);
  expect(names(duel.view().weather)).toEqual([frost.name, both.name]);
  expect(duel.discard(0)).toEqual([frost.name]);
  duel.plays(0, 'clear-weather');
  expect(duel.view().weather).toEqual([]);
  expect(duel.discard(0).sort()).toEqual([frost.name, frost.name, 'clear-weather']);
  expect(duel.discard(1)).toEqual([both.name]);
});
