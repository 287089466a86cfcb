import { counted, does, printable } from '#narration';
import { choiceOf, titleOf } from '#narration/gwent-full';
import { ROWS } from './rows.js';
import type { TableContext } from './sitting.js';

/** What the table is waiting for, if there is more to say than whose turn it is. */
export function promptOf({ match, state, turn }: TableContext): string {
  const { phase, pending, sides } = state;
  const mine = match.you === null ? undefined : sides[match.you];
  const lifted = (pending?.cards ?? mine?.hand)?.find(({ id }) => id === turn.liftedId);
  if (lifted) {
    const aim = ROWS.some(turn.ofRow) ? 'row' : 'unit';
    return `Pick a lit ${aim} for ${printable(lifted.name)}.`;
  }
  if (pending) {
    const chooses = pending.seat === match.you ? 'choose' : does(match, pending.seat, 'choose');
    return `${titleOf(pending.reason)}: ${chooses} ${choiceOf(pending, match)}.`;
  }
  if (match.legalMoves.length === 0) return '';
  if (phase === 'initiative') return 'You have the initiative. Who opens round 1?';
  if (phase === 'redraw') {
    return `Swap up to ${counted(mine?.redrawsLeft ?? 0, 'card')}, or keep your hand.`;
  }
  return turn.ofType('leader') ? 'Play a card, use your leader, or pass.' : 'Play a card, or pass.';
}
