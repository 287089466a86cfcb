// A game for one, with a score. A sole team wins with rank 1, and loses with rank 2.
import { defineGame } from 'gemfall/game';

const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const roll = (chance) => [1 + chance.int(6), 1 + chance.int(6)];

/** Every way to make a total out of some tiles. */
function waysTo(total, [tile, ...higher]) {
  if (total === 0) return [[]];
  if (tile === undefined || tile > total) return [];
  return [...waysTo(total - tile, higher).map((way) => [tile, ...way]), ...waysTo(total, higher)];
}

export default defineGame({
  id: 'shut-the-box',
  name: 'Shut the box',
  share: true,
  seats: 1,
  open: true,
  rules:
    'Two dice are rolled. Shut any open tiles that add up to them, and they are rolled again. You score the tiles that you have shut, and win if you shut all nine. You lose when no tiles fit the dice.',

  setUp: (_, chance) => ({ open: TILES, dice: roll(chance) }),
  toMove: () => [0],
  legalMoves: ({ open, dice }) => waysTo(sum(dice), open).map((tiles) => ({ type: 'shut', tiles })),

  play: ({ open }, _, { tiles }, chance) => ({
    open: open.filter((tile) => !tiles.includes(tile)),
    dice: roll(chance),
  }),

  result({ open, dice }) {
    const scores = [sum(TILES) - sum(open)];
    if (open.length === 0) return { ranks: [1], scores, text: 'The box is shut' };
    if (waysTo(sum(dice), open).length > 0) return null;
    return { ranks: [2], scores, text: `No tiles make ${sum(dice)}` };
  },

  draw: ({ open, dice }) =>
    `${TILES.map((tile) => (open.includes(tile) ? tile : '·')).join(' ')}\nDice: ${dice.join(' + ')}`,

  describeMove: ({ tiles }) => `shut ${tiles.join(' + ')}`,
});
