// Lengths of time in words.
import type { MatchSummary } from '#client';
import { counted } from './cast.js';

/** "5 minutes a turn", or "5 minutes each, plus 3 seconds a move". */
export function timingOf({
  turnSeconds,
  clock,
}: Pick<MatchSummary, 'turnSeconds' | 'clock'>): string {
  if (!clock) return `${lengthOf(turnSeconds ?? 0)} a turn`;
  const { bankSeconds, incrementSeconds } = clock;
  const increment = incrementSeconds > 0 ? `, plus ${lengthOf(incrementSeconds)} a move` : '';
  return `${lengthOf(bankSeconds)} each${increment}`;
}

/**
 * What each seat's bank holds at some time, in milliseconds, or null without a clock. The people who
 * are to move have been spending since the last step, which is how far the deadline is from the least of their banks.
 */
export function banksAt(
  match: Pick<MatchSummary, 'banks' | 'deadline' | 'toMove' | 'seats' | 'left'>,
  now: number,
): readonly number[] | null {
  const { banks, deadline, toMove, seats, left } = match;
  if (!banks || deadline === null) return banks;
  const isSpending = (seat: number): boolean =>
    toMove.includes(seat) && seats[seat]?.type === 'player' && !left.includes(seat);
  const lastStep = Date.parse(deadline) - Math.min(...banks.filter((_, seat) => isSpending(seat)));
  const spent = Math.max(0, now - lastStep);
  return banks.map((bank, seat) => (isSpending(seat) ? Math.max(0, bank - spent) : bank));
}

/** As on a chess clock: "4:05" or "1:02:03", and from a day up "2d 3h". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const [minute, second] = [Math.floor(seconds / 60) % 60, seconds % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minute)}:${padded(second)}` : `${minute}:${padded(second)}`;
}

/** Exact, such as "1 minute 30 seconds": a rounded clock would be a different term. */
export function lengthOf(seconds: number): string {
  const parts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => counted(count, unit))
    .join(' ');
}
