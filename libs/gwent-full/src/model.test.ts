import { chanceFrom, fastRandom, pick, seatViewer } from '#match';
import { Duel, names, special, unit } from '../../../test/support/duel.js';
import { eagerMove, randomLoadout } from '../../../test/support/random-decks.mjs';
import { gwentFull as game } from './gwent-full.js';
import { modelFor } from './model.js';

/** Every turn of a random match on random decks, as a level would be handed it. */
function situationsFrom(seed) {
  const random = fastRandom(seed);
  const decks = [randomLoadout(game, random), randomLoadout(game, random)];
  const options = game.schemas.options.parse({ decks, shuffle: seed % 3 > 0 });
  const chance = chanceFrom(String(seed));
  const situations = [];
  for (let { state } = game.start(game.setUp(options, chance), chance); !game.result(state);) {
    const seat = pick(random, game.toMove(state));
    const legalMoves = game.legalMoves(state, seat);
    situations.push({ seat, options, view: game.view(state, seatViewer(seat)), legalMoves });
    ({ state } = game.decide(state, seat, eagerMove(random, legalMoves), chance));
  }
  return situations;
}

describe('on random decks', () => {
  const situations = Array.from({ length: 18 }, (_, seed) => situationsFrom(seed)).flat();

  it('imagines positions that give the same view and the same moves', () => {
    for (const situation of situations) {
      const { seat, view, legalMoves } = situation;
      const model = modelFor(situation, fastRandom(1));
      const state = model.imagine();
      expect(game.view(state, seatViewer(seat))).toEqual(view);
      expect(model.toMove(state)).toContain(seat);
      expect(model.legalMoves(state, seat)).toEqual(legalMoves);
    }
  });

  it('has basic make only legal moves', () => {
    for (const situation of situations) {
      const move = game.levels.basic.choose(situation, fastRandom(1));
      expect(situation.legalMoves).toContainEqual(move);
    }
  });

  it.each([0, 30])('has expert make only legal moves, when hurried after %i looks', (looks) => {
    for (const situation of situations.filter((_, index) => index % 7 === 0)) {
      let count = 0;
      const spent = () => Number(count++ >= looks);
      const move = game.levels.expert.choose(situation, fastRandom(1), spent);
      expect(situation.legalMoves).toContainEqual(move);
    }
  });
});

describe('without shuffling', () => {
  const deck = ['A', 'B', 'C', 'D'].map((name) => unit(name, 2));
  const hidden = ({ sides }) => sides.map(({ hand, deck }) => [names(hand).sort(), names(deck)]);
  function expectExact(duel) {
    const [seat] = duel.toMove;
    const knowledge = { seat, view: duel.view(seat), options: duel.options };
    expect(hidden(modelFor(knowledge, fastRandom(1)).imagine())).toEqual(hidden(duel.state));
  }

  it('knows every hidden card after a spy has been played and taken by a decoy', () => {
    const first = { hand: [unit('Spy', 4, ['spy'])], deck };
    const duel = new Duel(first, { hand: [special('decoy')], deck }).play(0, 'Spy');
    expectExact(duel);
    expectExact(duel.play(1, 'decoy', { targetId: duel.idInRow(1, 'Spy') }));
  });

  it('knows them after a berserker has turned, an avenger has left and a unit is plundered', () => {
    const becomes = unit('Beast', 9);
    const hand = [
      unit('Raider', 2, ['berserker', 'catalyst'], { becomes }),
      unit('Egg', 1, ['avenger'], { becomes }),
    ];
    const duel = new Duel({ hand, deck }, { leader: 'plunder', deck });
    expectExact(duel.plays(0, 'Raider', 'Egg').endRound());
    expectExact(duel.lead(1));
    expectExact(duel.choose(1, 'Beast'));
  });

  it('knows that a card which it redrew is at the bottom', () => {
    const duel = new Duel({ hand: [unit('Pike', 5)], deck }, {}, { redraws: 2 });
    expectExact(duel.move(0, { type: 'redraw', cardId: duel.idInHand(0, 'Pike') }));
  });
});
