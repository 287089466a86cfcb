import { chanceFrom, pick } from '#match';
import { Duel, special, unit } from '../../../test/support/duel.js';
import { GwentTable, unit as quickUnit, weather } from '../../../test/support/gwent.js';
import { Table } from '../../../test/support/rules.js';
import { BUILT_IN } from './games.js';

const [gwent, rpsls, gwentFull] = BUILT_IN;

it.each(BUILT_IN)('says how to play $id', ({ catalogue }) => {
  expect(catalogue.rules).toMatch(/\.\n\n.*\.\n\n[^]*a draw/);
});

it('draws the quick Gwent with strengths as they stand, and only the own hand', () => {
  const pike = quickUnit('Pike', 'melee', 4, 'tight-bond');
  const table = new GwentTable([
    [pike, pike, weather('biting-frost')],
    [quickUnit('Secret', 'siege', 9)],
  ]);
  table.play(0, 'Pike');
  table.pass(1);
  table.play(0, 'Pike');
  const drawing = gwent.draw(table.view(0));
  expect(drawing).toContain(
    'Seat 0 (you): total 16, gems 2, hand 8, deck 15\n  melee 16: "Pike" 8 (printed 4) tight-bond, ',
  );
  expect(drawing).toContain(`weather biting-frost, id ${table.side(0).hand[0].id}`);
  expect(drawing).toContain('Seat 1: total 0, gems 2, hand 10, deck 15, has passed');
  expect(drawing).toContain('biting-frost: Every melee unit, on both sides, has strength 1.');
  expect(drawing).not.toMatch(/Secret|morale-boost/);
});

it("draws full Gwent's leaders, perks and slots, with each name in quotes", () => {
  const duel = new Duel(
    { hand: [unit('Pike\nSeat 1', 5), special('horn')], leader: 'peek', perk: 'spoils' },
    { hand: [unit('Secret', 9)], leader: { ability: 'horn', row: 'siege' } },
  ).plays(0, 'Pike\nSeat 1', ['horn', { row: 'melee' }]);
  const drawing = gwentFull.draw(duel.view(0));
  expect(drawing).toContain('perk spoils: Draws a card after winning a round.');
  expect(drawing).toContain('leader "Leader" peek, not used yet: Shows you three random cards');
  expect(drawing).toContain('leader "Leader" horn siege, not used yet');
  expect(drawing).toContain('melee 10 (slot: "horn" special horn): "Pike\\nSeat 1" 10 (printed 5)');
  expect(drawing).not.toContain('Secret');
  expect(gwentFull.draw(duel.lead(0).view(0))).toMatch(/peek, used\n[^]*known to be in hand: /);
});

it('gives the id of every card that a legal move of full Gwent names', () => {
  const hand = [special('decoy'), unit('Nurse', 1, ['medic']), unit('Pike', 5), special('scorch')];
  const named = new Set();
  for (const seed of 'abcdef') {
    const random = chanceFrom(seed)('moves');
    const duel = new Duel({ hand, leader: 'trade' }, { hand }, { redraws: 2 });
    while (duel.toMove.length > 0) {
      const drawing = gwentFull.draw(duel.view(duel.toMove[0]));
      expect(drawing).not.toMatch(/undefined|null/);
      for (const { type, cardId, targetId } of duel.legalMoves.filter((move) => move.cardId)) {
        named.add(targetId ? 'target' : type);
        expect(drawing).toContain(`id ${targetId ?? cardId}`);
      }
      duel.move(duel.toMove[0], pick(random, duel.legalMoves));
    }
  }
  expect([...named].sort()).toEqual(['choose', 'play', 'redraw', 'target']);
});

it('draws a throw only for the seat that made it, until the round ends', () => {
  const table = new Table(rpsls);
  table.move(0, { type: 'throw', shape: 'rock' });
  expect(rpsls.draw(table.view(0))).toContain('Round 1: seat 0 threw rock, seat 1 has not thrown');
  expect(rpsls.draw(table.view(1))).not.toContain('rock');
  table.move(1, { type: 'throw', shape: 'paper' });
  expect(rpsls.draw(table.view(1)).split('\n')).toEqual([
    'Score: seat 0 has 0, seat 1 has 1',
    'Round 1: seat 0 rock, seat 1 paper, won by seat 1',
    'Round 2: seat 0 has not thrown, seat 1 has not thrown',
  ]);
});
