// How a match stands for its reader, as a list tells it.
import type { MatchSummary, Result, Seat } from 'gemfall/client';
import { banksAt, hasLeft, ordinal } from '#narration';
import { countTeams, outcomesOf } from '#ranking';

type Turn = Pick<MatchSummary, 'you' | 'toMove' | 'left' | 'seats' | 'banks' | 'deadline'>;

/** `toMove` also names a seat that has left, while the computer plays it. */
export const isMyTurn = (match: Turn): boolean =>
  match.you !== null && match.toMove.includes(match.you) && !hasLeft(match);

/**
 * The reader's own deadline, or Infinity if their clock is not running. The match's is the nearest
 * of all who are to move, and a fuller bank lasts beyond it.
 */
export function deadlineOf(match: Turn): number {
  if (match.you === null || match.deadline === null || !isMyTurn(match)) return Infinity;
  const nearest = Date.parse(match.deadline);
  return nearest + (banksAt(match, nearest)?.[match.you] ?? 0);
}

/** The deadline to count down to: the reader's own if they are to move, and otherwise the match's. */
export function deadlineShown(match: Turn): string | null {
  const own = deadlineOf(match);
  return own === Infinity ? match.deadline : new Date(own).toISOString();
}

export const seatsTaken = ({ seats, awaited }: Pick<MatchSummary, 'seats' | 'awaited'>): string =>
  `${seats.length - awaited.length} of ${seats.length} seats taken`;

export interface Standing {
  readonly text: string;
  /** True if the match needs the reader. */
  readonly urgent?: boolean;
  /** Such as "second of 4", among more than two sides. */
  readonly place?: string;
}

const OUTCOMES = { win: 'Won', loss: 'Lost', draw: 'Drawn' };

function finishOf({ teams, left }: MatchSummary, { ranks }: Result, you: Seat): Standing {
  const text = OUTCOMES[outcomesOf({ ranks, teams, left })[you] ?? 'loss'];
  const sides = countTeams(teams);
  // One who left their team ranks below every side.
  const place = `${ordinal(Math.min(ranks[you] ?? sides, sides))} of ${sides}`;
  return sides > 2 ? { text, place } : { text };
}

export function standingOf(match: MatchSummary): Standing {
  const { status, you, awaited, result } = match;
  if (status === 'waiting' && you !== null)
    return awaited.includes(you) ? { text: 'Invited', urgent: true } : { text: 'Waiting' };
  if (status === 'waiting') return { text: 'Join', urgent: true };
  if (you === null) return { text: 'Watch' };
  if (status !== 'playing') return result ? finishOf(match, result, you) : { text: 'Cancelled' };
  if (hasLeft(match)) return { text: 'You left' };
  return isMyTurn(match) ? { text: 'Your turn', urgent: true } : { text: 'Their turn' };
}
