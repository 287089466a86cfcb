import { check } from '#match';
import { deckOf, unit, weather } from '../../../test/support/gwent.js';
import { BUILT_IN_DECKS } from './built-in-decks.js';
import { cardsOf, deckListSchema } from './deck.js';
import { ROWS } from './row.js';

it.each(Object.entries(BUILT_IN_DECKS))('%s is a legal deck', (_, { cards }) => {
  expect(check(deckListSchema, cards)).toEqual({ value: cards });
});

it('gives the standard deck the make-up that the rules ask for', () => {
  const cards = cardsOf(BUILT_IN_DECKS.standard.cards, String);
  const units = cards.filter(({ type }) => type === 'unit');
  const gifted = units.filter(({ effects }) => effects.length > 0);
  expect(ROWS.map((row) => units.filter((one) => one.row === row).length)).toEqual([6, 6, 6]);
  expect(gifted).toHaveLength(8);
  expect(new Set(gifted.map(({ row }) => row)).size).toBe(3);
  expect(new Set(cards.flatMap(({ effects }) => effects)).size).toBe(6);
  for (const bond of units.filter(({ effects }) => effects.includes('tight-bond'))) {
    expect(
      units.filter(({ name, row }) => name === bond.name && row === bond.row).length,
    ).toBeGreaterThan(1);
  }
});

it.each([
  [unit('A', 'air', 1), '0/row must be one of: melee, ranged, siege'],
  [unit('A', 'melee', 100), '0/strength must be at most 99'],
  [unit('A', 'melee', -1), '0/strength must be at least 0'],
  [unit('A', 'melee', 1.5), '0/strength must be a whole number'],
  [unit(' ', 'melee', 1), '0/name must not be blank'],
  [unit('A', 'melee', 1, 'biting-frost'), '0/effects/0 must be one of: morale-boost, tight-bond'],
  [unit('A', 'melee', 1, 'tight-bond', 'tight-bond'), '0/effects must not list an effect twice'],
  [{ ...weather(), name: 'Calm' }, '0/effects must list at least one effect'],
  [
    weather('clear-weather', 'biting-frost'),
    '0/effects must not combine clear-weather with another effect',
  ],
  [{ ...weather('biting-frost'), row: 'melee' }, '0/row is not a known field'],
  [{ name: 'A', type: 'hero' }, '0/type must be a card whose type is unit or weather'],
  [
    { ...unit('A', 'melee', 1), count: 2 },
    ' must have exactly 25 cards, but the counts add up to 26',
  ],
])('names the fault in %j', (card, fault) => {
  const { faults } = check(deckListSchema, deckOf(card));
  expect(faults.map(({ path, detail }) => `${path.join('/')} ${detail}`)).toEqual([fault]);
});
