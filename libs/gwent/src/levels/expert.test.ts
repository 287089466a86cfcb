import fc from 'fast-check';
import { chanceFrom, chooseMove, fastRandom, seatViewer, shuffled, turnOf } from '#match';
import { anyGwentOptions, GwentTable, unit, weather } from '../../../../test/support/gwent.js';
import { Table } from '../../../../test/support/rules.js';
import { kindOf } from '../deck.js';
import { gwent } from '../gwent.js';
import { gwentModel } from '../model.js';

function forAnyPosition(numRuns, property) {
  fc.assert(
    fc.property(anyGwentOptions, fc.uuid(), fc.nat(25), (options, seed, moves) => {
      const table = new Table(gwent, { options, seed }).playAtRandom(seed, moves);
      fc.pre(!table.result);
      property(table, table.toMove[0], chanceFrom(seed)('test'));
    }),
    { seed: 1, numRuns },
  );
}

it.each(Object.keys(gwent.levels))(
  "%s makes the same legal move, whatever the other hand and the decks' order",
  (level) => {
    forAnyPosition(10, (table, seat, random) => {
      const { progress } = table.match;
      const sides = progress.board.sides.map((side, owner) => {
        const unseen = shuffled(random, owner === seat ? side.deck : [...side.hand, ...side.deck]);
        return {
          ...side,
          hand: owner === seat ? side.hand : unseen.splice(0, side.hand.length),
          deck: unseen,
        };
      });
      const redealt = {
        ...table.match,
        progress: { ...progress, board: { ...progress.board, sides } },
      };
      const [move, again] = [table.match, redealt].map((match) =>
        chooseMove(gwent, turnOf(gwent, match, seat, level), 'seed'),
      );
      expect(again).toEqual(move);
      expect(gwent.legalMoves(progress.board, seat)).toContainEqual(move);
    });
  },
);

it('imagines only positions that fit the view and the deck lists', () => {
  forAnyPosition(100, ({ match }, seat) => {
    const { situation } = turnOf(gwent, match, seat, 'expert');
    const imagined = gwentModel.imagine(situation)(fastRandom(1));
    expect(gwent.view(imagined, seatViewer(seat))).toEqual(situation.view);
    expect(gwentModel.legalMoves(imagined)).toEqual(situation.legalMoves);
    const unplayed = ({ sides }) =>
      sides.map(({ hand, deck }) => [...hand, ...deck].map(kindOf).sort());
    expect(unplayed(imagined)).toEqual(unplayed(match.progress.board));
  });
});

it('finds the one card that saves the match', () => {
  const giant = unit('Giant', 'melee', 50);
  const table = new GwentTable([
    [giant, giant],
    [weather('biting-frost'), unit('Archer', 'ranged', 2), weather('impenetrable-fog')],
  ]);
  table.play(0, 'Giant');
  table.pass(1);
  table.pass(0);
  table.play(1, 'Archer');
  table.play(0, 'Giant');
  table.play(1, 'Filler');
  table.pass(0);
  while (table.view().round === 2 && !table.result)
    table.move(1, chooseMove(gwent, turnOf(gwent, table.match, 1, 'expert'), 'seed'));
  expect(table.view().rounds[1]).toEqual({ totals: [1, 2], winner: 1 });
});

it('imagines no more than it has time for, and still makes a legal move', () => {
  forAnyPosition(10, (table, seat) => {
    const turn = turnOf(gwent, table.match, seat, 'expert');
    let asked = 0;
    const move = chooseMove(gwent, turn, 'seed', () => ++asked);
    expect(turn.situation.legalMoves).toContainEqual(move);
    // One look at the time after its first impressions, and one for each halving of four moves.
    expect(asked).toBeGreaterThan(0);
    expect(asked).toBeLessThanOrEqual(3);
  });
});
