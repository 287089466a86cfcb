import {
  awaitedSeats,
  computersToMove,
  isOver,
  isPerson,
  isUnlisted,
  type Match,
  openSeats,
  outcomesOf,
  peopleToMove,
  playerIn,
  rankingOf,
} from '#match';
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
  ['created_at', 'timestamptz', ({ createdAt }) => createdAt],
];

/** The columns of `matches` that each append writes again. A move changes no other row. */
export const CHANGING_COLUMNS: readonly Column[] = [
  ['version', 'integer', ({ version }) => version],
  ['projection_version', 'integer', () => PROJECTION_VERSION],
  ['state', 'text', (match, snapshots) => snapshots.write(match)],
  ['status', 'text', ({ progress }) => progress.status],
  ['rated', 'boolean', ({ setup }) => setup.rated],
  ['has_open_seat', 'boolean', (match) => !isOver(match) && openSeats(match).length > 0],
  ['listed', 'boolean', (match) => !isUnlisted(match)],
  [
    'players_to_move',
    'uuid[]',
    (match) => peopleToMove(match).map((seat) => playerIn(match.seats[seat])),
  ],
  ['computer_to_move', 'boolean', (match) => computersToMove(match).length > 0],
  [
    'banks_run',
    'boolean',
    ({ banks, progress }) => banks !== null && progress.status === 'playing',
  ],
  ['due_at', 'timestamptz', (match) => timestamp(dueAt(match))],
];

export const ALL_COLUMNS: readonly Column[] = [...CHANGING_COLUMNS, ...FIXED_COLUMNS];

export const COLUMN_NAMES = ALL_COLUMNS.map(([name]) => name).join(', ');
export const typesOf = (columns: readonly Column[]): string =>
  columns.map(([name, type]) => `${name} ${type}`).join(', ');

/** A match's row in `matches`, by column. */
export function rowOf(match: Match, snapshots: Snapshots): Record<string, unknown> {
  const row: Record<string, unknown> = { id: match.id };
  for (const [name, , of] of ALL_COLUMNS) row[name] = of(match, snapshots);
  return row;
}

/** A match's rows in `match_seats`, by column. */
export function seatRowsOf(match: Match): Record<string, unknown>[] {
  const ranking = rankingOf(match);
  const outcomes = ranking ? outcomesOf(ranking) : [];
  const awaited = awaitedSeats(match);
  return match.seats.map((occupant, seat) => ({
    match_id: match.id,
    seat,
    player_id: playerIn(occupant),
    created_at: match.createdAt,
    status: match.progress.status,
    active: !isOver(match) && isPerson(match, seat) && !awaited.includes(seat),
    outcome: outcomes[seat] ?? null,
  }));
}

/** Writes those of some rows of `seatRowsOf`, given as JSON, whose matches a query names. */
export const putSeats = (json: string, matchIds: string): string => `
  INSERT INTO match_seats SELECT * FROM json_populate_recordset(NULL::match_seats, ${json})
  WHERE match_id IN (${matchIds})
  ON CONFLICT (match_id, seat) DO UPDATE SET player_id = excluded.player_id,
    created_at = excluded.created_at, status = excluded.status, active = excluded.active,
    outcome = excluded.outcome`;

export function timestamp(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
