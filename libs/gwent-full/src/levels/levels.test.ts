import { Judge } from '#card-expert';
import { chanceFrom, fastRandom } from '#match';
import { Duel, special, unit } from '../../../../test/support/duel.js';
import { gwentFull } from '../gwent-full.js';
import { asCardGame } from './expert.js';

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

describe('expert, on passing', () => {
  it('keeps its cards once the opponent has passed and the round is won', () => {
    const duel = new Duel({ hand: [knight, pike, giant] }, { hand: [pike, knight, giant] });
    expect(choice('expert', duel.play(0, 'Knight').pass(1))).toBe('pass');
  });

  it('plays on for its last gem, though no one card is enough', () => {
    const duel = new Duel({ hand: [pike, knight] }, { hand: [knight, unit('Squire', 6)] });
    duel.play(0, 'Filler').endRound().play(0, 'Filler').play(1, 'Filler');
    duel.play(0, 'Knight').play(1, 'Filler').play(0, 'Pike').play(1, 'Filler').pass(0);
    while (duel.state.round === 2 && duel.toMove.length > 0) {
      const name = choice('expert', duel);
      if (name === 'pass') duel.pass(1);
      else duel.play(1, name);
    }
    expect(duel.state.rounds[1].winner).toBe(1);
  });
});

describe("expert's reading of an opponent on the ready decks", () => {
  const { decks, schemas } = gwentFull;
  const loadouts = ['thornwood', 'highmark'].map((id) => decks.check(decks.ready[id]).loadout);
  const options = decks.settle(schemas.options.parse({ starter: 1 }), loadouts);
  const game = asCardGame(options);

  /** What seat 0 reads after its fourth turn or the first round, against an opponent who plays like this. */
  function readings(opponent) {
    return Array.from({ length: 20 }, (_, seed) => {
      const [chance, luck] = [chanceFrom(`${seed}`), fastRandom(seed)];
      const judge = new Judge(game, 0);
      let { state } = gwentFull.start(gwentFull.setUp(options, chance), chance);
      for (let turns = 0; turns < 4 && state.round < 2;) {
        const seat = game.toMove(state);
        const move = seat === 0 ? judge.choose(state, luck) : opponent(state, luck);
        if (seat === 0 && state.round > 0) turns++;
        state = game.play(state, seat, move, luck);
      }
      return judge.read(state);
    });
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const ofBasic = readings((state, luck) => game.beginner(luck)(state, 1));

  it('tells basic from a better player', () => {
    const ofItself = readings((state, luck) => new Judge(game, 1).choose(state, luck));
    const beginner = (all) => mean(all.map((reading) => reading.beginner));
    expect(beginner(ofBasic)).toBeGreaterThan(beginner(ofItself) + 0.1);
  });

  it('expects heroes in the hand of one who plays spies at once, and hardly a spy', () => {
    const held = (card) => mean(ofBasic.map((reading) => reading.held[game.sortOf(card)]));
    expect(held(unit('Spy', 4, ['spy']))).toBeLessThan(0.15);
    expect(held(unit('Hero', 10, ['hero']))).toBeGreaterThan(0.35);
  });
});
