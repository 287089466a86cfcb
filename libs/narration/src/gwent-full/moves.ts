// A legal move of full Gwent in words, since the move itself names its cards only by id.
import type { Schemas, SeatOfTwo } from '#client';
import { printable } from '../printable.js';
import { abilityOf, inFull } from './cards.js';

/** Undefined for a move that names no card. */
export function moveInWords(
  move: Schemas['GwentFullMove'],
  { sides, pending }: Schemas['GwentFullState'],
  seat: SeatOfTwo,
): string | undefined {
  const { hand, leader, rows } = sides[seat];
  if (move.type === 'leader') return `${printable(leader.name)} (${abilityOf(leader)})`;
  if (!('cardId' in move)) return undefined;
  const card = (move.type === 'choose' ? pending?.cards : hand)?.find(
    ({ id }) => id === move.cardId,
  );
  if (!card) return undefined;
  const targetId = 'targetId' in move ? move.targetId : undefined;
  for (const [row, { units }] of Object.entries(rows)) {
    const target = units.find(({ id }) => id === targetId);
    if (target)
      return `${printable(card.name)} on ${printable(target.name)} (${row} row, strength ${target.currentStrength})`;
  }
  return 'row' in move && move.row ? `${inFull(card)} to the ${move.row} row` : inFull(card);
}
