import { refusal, type Refusal } from '#match';
import type { Way } from './effects/effect.js';
import type { Row } from './row.js';

export const NOT_IN_HAND = refusal(
  'card-not-in-hand',
  'That card is not in your hand. Send one of legalMoves.',
);

export function illegal(why: string): Refusal {
  return refusal('illegal-move', `${why} Send one of legalMoves.`);
}

/** For a move whose `row` is not among these. */
export function wrongRow(rows: readonly (Row | undefined)[]): Refusal {
  const open = rows.filter((row) => row !== undefined);
  return illegal(
    open.length > 0 ? `That card needs a row: ${open.join(' or ')}.` : 'That card takes no row.',
  );
}

/** For a move that plays a card in none of its ways. */
export function wrongWay(ways: readonly Way[], row: Row | undefined): Refusal {
  if (ways.length === 0) return illegal('That card has no target or empty slot to go to.');
  if (!ways.some((way) => way.row === row)) return wrongRow(ways.map((way) => way.row));
  return illegal(
    ways.some(({ targetId }) => targetId !== undefined)
      ? 'That card needs the targetId of a unit on your side that is not a hero.'
      : 'That card takes no targetId.',
  );
}
