import { gwent } from '#gwent';
import { gwentNarrator } from './gwent/index.js';
import { plainNarrator } from './plain.js';
import { rpslsNarrator } from './rpsls/index.js';
import { termsOf } from './terms.js';

const game = { ...gwent, ...gwent.catalogue, seats: { min: 2, max: 2 } };
const [standard, swarm] = game.decks.map(({ cards }) => cards);
const custom = (strength) => [{ name: 'Ox', type: 'unit', row: 'melee', strength, count: 25 }];
const terms = ({ options, ...rest }, narrator = gwentNarrator) =>
  termsOf(
    {
      game: 'gwent',
      seats: [{ type: 'player', name: 'Host' }, { type: 'open' }],
      status: 'waiting',
      you: null,
      turnSeconds: 86_400,
      rated: true,
      visibility: 'private',
      options: { abilities: 'ongoing', shuffle: true, decks: [standard, standard], ...options },
      ...rest,
    },
    game,
    narrator,
  );

it('keeps the usual terms short', () => {
  expect(terms({})).toEqual(['1 day a turn', 'both play the standard deck', 'rated', 'private']);
});

it('tells a bank, and the number of seats where a game allows several', () => {
  const clock = { bankSeconds: 300, incrementSeconds: 3 };
  const match = { seats: [{}, {}, {}], options: {}, turnSeconds: null, clock };
  expect(termsOf(match, { seats: { min: 2, max: 6 } }, plainNarrator).slice(0, 2)).toEqual([
    '3 seats',
    '5 minutes each, plus 3 seconds a move',
  ]);
});

it.each([
  [1, '1 second a turn'],
  [90, '1 minute 30 seconds a turn'],
  [7200, '2 hours a turn'],
])('gives a clock of %i s exactly', (turnSeconds, words) => {
  expect(terms({ turnSeconds })[0]).toBe(words);
});

it('tells each side how a match is tilted', () => {
  const options = { decks: [custom(99), swarm], starter: 1, abilities: 'on-entry', shuffle: false };
  expect(terms({ options, rated: false, visibility: 'public' }).slice(1)).toEqual([
    'uneven decks: you play the swarm deck, and Host plays a custom deck',
    'no shuffle: cards are drawn in the order listed',
    'you play first',
    'abilities reach only the units already in the row',
    'not rated',
    'anyone can watch',
  ]);
  expect(terms({ options, you: 0 })).toEqual(
    expect.arrayContaining([
      'uneven decks: you play a custom deck, and your opponent plays the swarm deck',
      'your opponent plays first',
    ]),
  );
});

it('compares decks by their cards, and by their order if they are not shuffled', () => {
  const deckTerm = (decks, shuffle = true) => terms({ options: { decks, shuffle } })[1];
  expect(deckTerm([custom(1), custom(1)])).toBe('both play the same custom deck');
  expect(deckTerm([custom(9), custom(1)])).toMatch(/^uneven/);
  expect(deckTerm([swarm.toReversed(), swarm])).toBe('both play the swarm deck');
  expect(deckTerm([swarm.toReversed(), swarm], false)).toMatch(/^uneven/);
});

it('calls nobody "you" once the seat is no longer to be had', () => {
  expect(terms({ status: 'cancelled', options: { starter: 1 } })).toContain(
    'the opponent plays first',
  );
});

it('counts rounds', () => {
  const rounds = (count) => terms({ game: 'rpsls', options: { rounds: count } }, rpslsNarrator)[1];
  expect([rounds(1), rounds(5)]).toEqual(['1 round', '5 rounds']);
});
