import type { Effect } from './effect.js';

export const berserker: Effect = {
  description: 'Turns into another unit for good, once a catalyst is in its row.',
  on: ['unit'],
  kind: 'lasting',
  needsBecomes: true,
  watches(board, { card, seat, row }) {
    if (card.type !== 'unit' || !card.becomes) return;
    const { rows, slots } = board.state.sides[seat];
    const near = rows[row].concat(slots[row] ?? []);
    if (!near.some(({ effects }) => effects.includes('catalyst'))) return;
    const { id, faction, becomes } = card;
    const turned = { id, ...becomes, ...(faction !== undefined && { faction }) };
    board.record({ type: 'UnitTransformed', data: { seat, row, card: turned } });
  },
};
