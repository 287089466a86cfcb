// Stages Gwent positions: with `shuffle: false`, the cards listed first are the hand.
import fc from 'fast-check';
import { gwent } from '#gwent';
import { Table } from './rules.js';

export const unit = (name, row, strength, ...effects) => ({
  name,
  type: 'unit',
  row,
  strength,
  effects,
});
export const weather = (...effects) => ({ name: effects.join('+'), type: 'weather', effects });

/** These cards, and after them as many of no strength as make 25. */
export const deckOf = (...cards) => [
  ...cards,
  { ...unit('Filler', 'siege', 0), count: 25 - cards.length },
];

export class GwentTable extends Table {
  constructor(hands = [[], []], options = {}, plan = {}) {
    const decks = hands.map((cards) => deckOf(...cards));
    super(gwent, { ...plan, options: { shuffle: false, starter: 0, decks, ...options } });
  }

  play(seat, name) {
    const card = this.view(seat).sides[seat].hand.find((held) => held.name === name);
    return this.move(seat, { type: 'play', cardId: card.id });
  }

  pass(seat) {
    return this.move(seat, { type: 'pass' });
  }

  side(seat) {
    return this.view(seat).sides[seat];
  }
}

const anyUnit = fc.record({
  name: fc.constantFrom('A', 'B', 'C'),
  type: fc.constant('unit'),
  row: fc.constantFrom('melee', 'ranged', 'siege'),
  strength: fc.nat(99),
  effects: fc.shuffledSubarray(['morale-boost', 'tight-bond']),
});
const anyWeather = fc
  .oneof(
    fc.shuffledSubarray(['biting-frost', 'impenetrable-fog', 'torrential-rain'], { minLength: 1 }),
    fc.constant(['clear-weather']),
  )
  .map((effects) => weather(...effects));
const anyDeck = fc.oneof(
  fc.constantFrom('standard', 'swarm', 'tempest'),
  fc.array(fc.oneof(anyUnit, anyUnit, anyWeather), { minLength: 25, maxLength: 25 }),
);

export const anyGwentOptions = fc.record(
  {
    decks: fc.tuple(anyDeck, anyDeck),
    abilities: fc.constantFrom('ongoing', 'on-entry'),
    shuffle: fc.boolean(),
    starter: fc.constantFrom(0, 1),
  },
  { requiredKeys: ['decks'] },
);
