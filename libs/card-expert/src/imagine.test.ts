import { fastRandom } from '#match';
import { opponents, redealt } from './imagine.js';

const game = {
  isShuffled: true,
  isKnown: (_state, _seat, card) => card === 'seen',
  sortOf: (card) => Number(card.startsWith('kept')),
  withHolding: (state, _seat, holding) => ({ sides: [state.sides[0], holding] }),
  beginner: () => 'beginner',
  careful: () => 'careful',
};
const holding = { hand: ['seen', 'spent 1', 'spent 2'], deck: ['kept 1', 'kept 2'] };
const state = { sides: [{}, holding] };

describe('an imagined hand', () => {
  const random = fastRandom(1);
  const deal = (held, given = game) => redealt(given, state, 1, { held }, random).sides[1];
  const shareKept = (held) =>
    Array.from({ length: 1000 }, () => deal(held).hand)
      .flat()
      .filter((card) => card.startsWith('kept')).length / 2000;

  it('has as many cards as before, from the same pile, with those that were seen in it', () => {
    const { hand, deck } = deal([0.1, 0.9]);
    expect(hand).toHaveLength(3);
    expect(hand).toContain('seen');
    expect([...hand, ...deck].sort()).toEqual([...holding.hand, ...holding.deck].sort());
  });

  it('holds each sort about as often as the reading says', () => {
    expect(shareKept([0.5, 0.5])).toBeCloseTo(0.5, 1);
    expect(shareKept([0.1, 0.9])).toBeCloseTo(0.9, 1);
  });

  it('now and then holds a card that the reading rules out', () => {
    expect(shareKept([1, 0])).toBeGreaterThan(0);
  });

  it('is left alone if the decks are in a known order', () => {
    expect(deal([0, 1], { ...game, isShuffled: false })).toBe(holding);
  });
});

it('imagines beginners as often as the reading says, and two other kinds of opponent', () => {
  const next = opponents(game, { beginner: 0.6 }, 'judicious', fastRandom(1));
  const met = Array.from({ length: 50 }, next);
  expect(met.filter((kind) => kind === 'beginner').length / 50).toBeCloseTo(0.6, 1);
  expect(new Set(met)).toEqual(new Set(['beginner', 'careful', 'judicious']));
});
