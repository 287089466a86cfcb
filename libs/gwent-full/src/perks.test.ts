import { Duel, special, unit } from '../../../test/support/duel.js';

const pike = unit('Pike', 5);
const hero = unit('Hero', 10, ['hero']);
const SEEDS = [...'abcdefghij'];

it('draws one card with spoils, and only for a round that it won', () => {
  const side = { hand: [pike], deck: [hero, pike], perk: 'spoils' };
  const duel = new Duel(side, side).play(0, 'Pike').endRound();
  expect([duel.hand(0), duel.hand(1)]).toEqual([['Hero'], ['Pike']]);
  expect(new Duel(side).endRound().hand(0)).toEqual(['Pike']);
});

it.each([
  ['wins-ties', 'spoils', [2, 1], 0],
  ['wins-ties', 'wins-ties', [1, 1], 1],
])('settles a tie between %s and %s', (first, second, gems, opener) => {
  const duel = new Duel({ perk: first }, { perk: second }).endRound();
  expect([duel.view().sides.map((side) => side.gems), duel.toMove]).toEqual([gems, [opener]]);
});

describe('holds-ground', () => {
  const holding = (hand) => new Duel({ hand, perk: 'holds-ground' });

  it('keeps a unit, which is not also discarded, and loses its boosts', () => {
    const duel = holding([pike, unit('Hero', 9, ['hero', 'morale-boost']), special('horn')]);
    duel.plays(0, 'Pike', 'Hero', ['horn', { row: 'melee' }]).endRound();
    expect([duel.strengths(0), duel.discard(0)]).toEqual([[5], ['Hero', 'horn']]);
  });

  it('does not play it again', () => {
    const spied = new Duel(
      { perk: 'holds-ground' },
      { hand: [unit('Spy', 4, ['spy'])] },
      { starter: 1 },
    );
    spied.play(1, 'Spy').endRound();
    expect([spied.row(0), spied.last('CardsDrawn')]).toEqual([['Spy'], []]);
  });

  it('does not avenge a unit that stays', () => {
    const duel = holding([unit('Calf', 1, ['avenger'], { becomes: pike })]).play(0, 'Calf');
    expect(duel.endRound().row(0)).toEqual(['Calf']);
  });

  it('picks at random', () => {
    const side = { hand: [pike, unit('Bow', 3)], perk: 'holds-ground' };
    const kept = SEEDS.map((seed) =>
      new Duel(side, {}, { seed }).plays(0, 'Pike', 'Bow').endRound().row(0).join(),
    );
    expect(new Set(kept)).toEqual(new Set(['Pike', 'Bow']));
  });
});

describe('initiative', () => {
  it('picks the starter before any card is drawn', () => {
    const duel = new Duel({ perk: 'spoils' }, { perk: 'initiative' }, { starter: undefined });
    expect([duel.toMove, duel.side(1).hand, duel.view().starter]).toEqual([[1], [], null]);
    expect(duel.legalMoves).toMatchObject([
      { type: 'start', seat: 0 },
      { type: 'start', seat: 1 },
    ]);
    duel.move(1, { type: 'start', seat: 0 });
    expect([duel.toMove, duel.side(1).handCount]).toEqual([[0], 10]);
  });

  it('leaves it to a coin when both seats have it', () => {
    const side = { perk: 'initiative' };
    const starters = SEEDS.map(
      (seed) => new Duel(side, side, { starter: undefined, seed }).view().starter,
    );
    expect(new Set(starters)).toEqual(new Set([0, 1]));
  });

  it('gives way to the option', () => {
    expect(new Duel({ perk: 'initiative' }, { perk: 'spoils' }, { starter: 1 }).toMove).toEqual([
      1,
    ]);
  });
});

it('brings two units back for round 3 with last-stand: no hero, and no entering effect', () => {
  const hand = [unit('Drake', 0, ['scorch-row']), hero];
  const duel = new Duel(
    { hand, perk: 'last-stand' },
    { hand: [unit('Spy', 1, ['spy']), unit('Giant', 20)] },
  );
  duel.play(0, 'Drake').play(1, 'Spy').play(0, 'Hero').endRound();
  expect(duel.row(0)).toEqual([]);
  duel.pass(0).play(1, 'Giant').endRound();
  expect([duel.row(0).sort(), duel.discard(0), duel.last('CardsDrawn')]).toEqual([
    ['Drake', 'Spy'],
    ['Hero'],
    [],
  ]);
});
