import type { DueTable } from '#kernel';
import {
  computersToMove,
  LONGEST_GRACE_SECONDS,
  type Match,
  runsOutAt,
  secondsAllowed,
} from '#match';

/** A match falls due for a computer's move that the saga may have lost, a timeout or an expiry. */
export const DUE_MATCHES: DueTable = {
  table: 'matches',
  dueAt: 'due_at',
  leaseMs: 5000,
  now: () => Date.now(),
};

/** A computer's turn falls due this much later, so that normally only the saga works on it. */
const SAGA_HEAD_START_MS = 3000;

/** When the server next owes the match something, in milliseconds, or null if it never will. */
export function dueAt(match: Match): number | null {
  const clock = runsOutAt(match);
  if (computersToMove(match).length === 0) return clock;
  return Math.min(Date.parse(match.at) + SAGA_HEAD_START_MS, clock ?? Infinity);
}

/** How long people get to move after an outage: a turn's length, and at most a minute. */
export function graceMs(turnSeconds: number): number {
  return Math.min(turnSeconds, LONGEST_GRACE_SECONDS) * 1000;
}

/** While a row was missing, wrong or being replayed its players could not move, so they get the grace of an outage. */
export function dueAfterRepair(match: Match): number | null {
  const due = dueAt(match);
  if (due === null || computersToMove(match).length > 0) return due;
  return Math.max(due, Date.now() + graceMs(secondsAllowed(match.setup)));
}
