// When a match calls for its player.
import type { MatchSummary } from 'gemfall/client';
import { hasLeft } from '#narration';
import { deadlineOf } from '../home/standing.js';

/** What an alert needs of one of the player's matches. */
export type Watched = Pick<
  MatchSummary,
  | 'id'
  | 'status'
  | 'version'
  | 'seats'
  | 'you'
  | 'toMove'
  | 'deadline'
  | 'turnSeconds'
  | 'clock'
  | 'banks'
  | 'teams'
  | 'left'
  | 'drawOffers'
>;

/** The most pressing first. */
const KINDS = ['running-out', 'draw-offered', 'started'] as const;

export interface Alert {
  /** The same in every tab, and different for each turn. */
  readonly key: string;
  readonly kind: (typeof KINDS)[number];
  readonly match: Watched;
  /** Both by the server's clock. `deadline` is Infinity unless the player is to move. */
  readonly from: number;
  readonly deadline: number;
}

export const HEADINGS: Record<Alert['kind'], string> = {
  started: 'Your match has started',
  'draw-offered': 'You are offered a draw',
  'running-out': 'Your time is running out',
};

/** A page that takes its player to a new match gets this long to do so, and then needs no alert. */
const SETTLE_MS = 1000;
const LEAST_WARNING_SECONDS = 120;

export const startKey = ({ id, you }: Watched): string => `${id}/${you}`;

/** The last tenth of a turn or a bank, or its last two minutes if that is more, but never more than half. */
function warningMs({ turnSeconds, clock }: Watched): number {
  const seconds = clock?.bankSeconds ?? turnSeconds ?? 0;
  return Math.min(seconds / 2, Math.max(seconds / 10, LEAST_WARNING_SECONDS)) * 1000;
}

/** The alerts of a running match, due or not. `since` is when it was first heard to be running. */
export function alertsOf(match: Watched, since: number): Alert[] {
  if (hasLeft(match)) return [];
  const [key, deadline] = [startKey(match), deadlineOf(match)];
  const alerts: Alert[] = [{ key, kind: 'started', match, from: since + SETTLE_MS, deadline }];
  const { drawOffers, you } = match;
  // One key for all of a match's offers, so that nobody can ring a player by offering again and again.
  if (drawOffers.length > 0 && !drawOffers.some((seat) => seat === you))
    alerts.push({ key: `${key}/draw`, kind: 'draw-offered', match, from: since, deadline });
  const from = deadline - warningMs(match);
  if (deadline !== Infinity)
    alerts.push({ key: `${key}/${deadline}`, kind: 'running-out', match, from, deadline });
  return alerts;
}

/** The most pressing alert of each match that has any due, the nearest deadline first. */
export function dueAmong(alerts: readonly Alert[], now: number): Alert[] {
  const due = alerts.filter(({ from }) => from <= now);
  const outranks = (one: Alert, other: Alert): boolean =>
    one.match.id === other.match.id && KINDS.indexOf(one.kind) < KINDS.indexOf(other.kind);
  return due
    .filter((alert) => !due.some((other) => outranks(other, alert)))
    .sort((one, other) => one.deadline - other.deadline || one.key.localeCompare(other.key));
}
