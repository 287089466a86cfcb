import { fastRandom } from '#match';
import { Duel, special, unit } from '../../../../test/support/duel.js';

function choice(level, duel, seed = 1) {
  const [seat] = duel.toMove;
  const { options, legalMoves } = duel;
  const view = duel.view(seat);
  const move = duel.game.levels[level].choose(
    { seat, options, view, legalMoves },
    fastRandom(seed),
  );
  const cards = view.pending?.cards ?? view.sides[seat].hand;
  return cards.find(({ id }) => id === move.cardId)?.name ?? move.type;
}

const [pike, knight, giant] = [unit('Pike', 4), unit('Knight', 7), unit('Giant', 30)];

describe('basic', () => {
  it('opens with a spy', () => {
    expect(choice('basic', new Duel({ hand: [knight, unit('Spy', 4, ['spy'])] }))).toBe('Spy');
  });

  it('passes once the round is won', () => {
    expect(choice('basic', new Duel({ hand: [pike] }).play(0, 'Pike').pass(1))).toBe('pass');
  });

  it('overtakes with the cheapest card that is enough', () => {
    const duel = new Duel({ hand: [pike] }, { hand: [giant, knight, unit('Page', 2)] });
    expect(choice('basic', duel.play(0, 'Pike').play(1, 'Filler').pass(0))).toBe('Knight');
  });

  it('lets a first round go that would cost many cards', () => {
    expect(choice('basic', new Duel({ hand: [giant] }).play(0, 'Giant'))).toBe('pass');
  });

  it('redraws a card that a muster would fetch', () => {
    const hand = [unit('Caller', 7, ['muster'], { musters: 'Knight' }), knight];
    expect(choice('basic', new Duel({ hand }, {}, { redraws: 2 }))).toBe('Knight');
  });

  it('revives the best unit', () => {
    const duel = new Duel({ hand: [pike, knight, unit('Nurse', 1, ['medic'])] });
    duel.plays(0, 'Pike', 'Knight').endRound().play(0, 'Nurse');
    expect(choice('basic', duel)).toBe('Knight');
  });
});

describe.each(['basic', 'expert'])('%s, with its last gem at stake', (level) => {
  it('finds the one card that saves the round', () => {
    const duel = new Duel({ hand: [pike, giant] }, { hand: [special('scorch')] });
    duel.play(0, 'Pike').endRound().play(0, 'Giant').play(1, 'Filler').pass(0);
    expect(choice(level, duel)).toBe('scorch');
  });
});

it('has expert make the same move for the same seed', () => {
  const side = { hand: [pike, knight, special('horn')], deck: [giant, unit('Page', 2)] };
  const duel = new Duel(side, side, { shuffle: true });
  expect(choice('expert', duel, 7)).toBe(choice('expert', duel, 7));
});
