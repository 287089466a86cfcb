import type { Prisma } from '#database';
import { isUnlisted, type Match, playerIn, type Seat, seatsToMove } from '#match';
import { dueAt } from './due-matches.js';
import { PROJECTION_VERSION, type Snapshots } from './snapshots.js';

type Column = readonly [
  name: string,
  type: string,
  value: (match: Match, snapshots: Snapshots) => unknown,
];

/** The columns of `matches` that are set once. */
const FIXED_COLUMNS: readonly Column[] = [
  ['game', 'text', ({ setup }) => setup.game],
  ['visibility', 'text', ({ setup }) => setup.visibility],
  ['label', 'text', ({ setup }) => setup.label],
  ['player0', 'uuid', ({ seats }) => playerIn(seats[0])],
  ['created_at', 'timestamptz', ({ createdAt }) => createdAt],
];

/** The columns of `matches` that each append writes again. */
export const CHANGING_COLUMNS: readonly Column[] = [
  ['version', 'integer', ({ version }) => version],
  ['projection_version', 'integer', () => PROJECTION_VERSION],
  ['state', 'text', (match, snapshots) => snapshots.write(match)],
  ['status', 'text', ({ progress }) => progress.status],
  ['rated', 'boolean', ({ setup }) => setup.rated],
  ['player1', 'uuid', ({ seats }) => playerIn(seats[1])],
  ['to_move0', 'boolean', (match) => seatsToMove(match).includes(0)],
  ['to_move1', 'boolean', (match) => seatsToMove(match).includes(1)],
  ['winner', 'integer', ({ progress }) => ('result' in progress ? progress.result.winner : null)],
  ['listed', 'boolean', (match) => !isUnlisted(match)],
  ['due_at', 'timestamptz', (match) => timestamp(dueAt(match))],
];

export const ALL_COLUMNS: readonly Column[] = [...CHANGING_COLUMNS, ...FIXED_COLUMNS];

export const COLUMN_NAMES = ALL_COLUMNS.map(([name]) => name).join(', ');
export const COLUMN_TYPES = ALL_COLUMNS.map(([name, type]) => `${name} ${type}`).join(', ');

/** A match's row in `matches`, by column. */
export function rowOf(match: Match, snapshots: Snapshots): Record<string, unknown> {
  const row: Record<string, unknown> = { id: match.id };
  for (const [name, , of] of ALL_COLUMNS) row[name] = of(match, snapshots);
  return row;
}

/** The filter for the matches in which a player holds a seat. */
export function heldBy(playerId: string, seat: Seat): Prisma.MatchWhereInput {
  return seat === 0 ? { player0: playerId } : { player1: playerId };
}

export function timestamp(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
