import { moveInWords } from './moves.js';

const unit = (id, name, row) => ({ id, name, type: 'unit', row, strength: 4, effects: [] });
const squire = (id, currentStrength) => ({ ...unit(id, 'Squire', 'agile'), currentStrength });
const side = {
  leader: { name: 'Queen', ability: 'horn', row: 'siege' },
  hand: [
    { id: 'decoy', name: 'Straw Double', type: 'special', effects: ['decoy'] },
    unit('scout', 'Scout', 'agile'),
  ],
  rows: { melee: { units: [squire('a', 1)] }, ranged: { units: [squire('b', 8)] } },
};
const state = { sides: [{}, side], pending: { cards: [unit('ram', 'Ram', 'siege')] } };

it.each([
  [
    { type: 'play', cardId: 'decoy', targetId: 'a' },
    'Straw Double on Squire (melee row, strength 1)',
  ],
  [
    { type: 'play', cardId: 'decoy', targetId: 'b' },
    'Straw Double on Squire (ranged row, strength 8)',
  ],
  [{ type: 'play', cardId: 'scout', row: 'ranged' }, 'Scout (agile 4) to the ranged row'],
  [{ type: 'redraw', cardId: 'scout' }, 'Scout (agile 4)'],
  [{ type: 'choose', cardId: 'ram' }, 'Ram (siege 4)'],
  [{ type: 'leader' }, 'Queen (Horn, siege row)'],
  [{ type: 'pass' }, undefined],
])('puts %j into words', (move, words) => {
  expect(moveInWords(move, state, 1)).toBe(words);
});
