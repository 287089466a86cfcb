// When a match calls for its player.
import type { MatchSummary } from 'gemfall/client';
import { nameOf, nearAndFar } from '#narration';

/** What an alert needs of one of the player's matches. */
export type Watched = Pick<
  MatchSummary,
  'id' | 'status' | 'version' | 'seats' | 'you' | 'toMove' | 'deadline' | 'turnSeconds' | 'clock'
>;

export interface Alert {
  /** The same in every tab, and different for each turn. */
  readonly key: string;
  readonly kind: 'started' | 'running-out';
  readonly match: Watched;
  /** Both by the server's clock. `deadline` is Infinity unless the player is to move. */
  readonly from: number;
  readonly deadline: number;
}

export const HEADINGS: Record<Alert['kind'], string> = {
  started: 'Your match has started',
  'running-out': 'Your time is running out',
};

/** A page that takes its player to a new match gets this long to do so, and then needs no alert. */
const SETTLE_MS = 1000;
const LEAST_WARNING_SECONDS = 120;

export const isMyTurn = ({ toMove, you }: Watched): boolean => toMove.some((seat) => seat === you);

/** The player's own deadline, or Infinity if their clock is not running. */
export const deadlineOf = (match: Watched): number =>
  match.deadline !== null && isMyTurn(match) ? Date.parse(match.deadline) : Infinity;

export const opponentIn = (match: Watched): string => nameOf(match, nearAndFar(match)[1]);

export const startKey = ({ id, you }: Watched): string => `${id}/${you}`;

/** The last tenth of a turn, or its last two minutes if that is more, but never more than half. */
function warningMs(turnSeconds: number): number {
  return Math.min(turnSeconds / 2, Math.max(turnSeconds / 10, LEAST_WARNING_SECONDS)) * 1000;
}

/** The alerts of a running match, due or not. `since` is when it was first heard to be running. */
export function alertsOf(match: Watched, since: number): Alert[] {
  const [key, deadline] = [startKey(match), deadlineOf(match)];
  const started: Alert = { key, kind: 'started', match, from: since + SETTLE_MS, deadline };
  if (deadline === Infinity) return [started];
  const from = deadline - warningMs(match.clock?.bankSeconds ?? match.turnSeconds ?? 0);
  return [{ key: `${key}/${deadline}`, kind: 'running-out', match, from, deadline }, started];
}

/** One alert for each match that has any due, the nearest deadline first. */
export function dueAmong(alerts: readonly Alert[], now: number): Alert[] {
  const due = alerts.filter(({ from }) => from <= now);
  const pressing = new Set(
    due.filter(({ kind }) => kind === 'running-out').map(({ match }) => match.id),
  );
  return due
    .filter(({ kind, match }) => kind === 'running-out' || !pressing.has(match.id))
    .sort((one, other) => one.deadline - other.deadline || one.key.localeCompare(other.key));
}
