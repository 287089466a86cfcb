import type { Database, Statement } from '#database';
import { computersToMove, type Match } from '#match';
import { dueAt, timestamp } from './projection.js';

const LEASE: Statement = {
  name: 'lease-matches',
  text: `
    UPDATE matches SET due_at = $2
    WHERE id = ANY (ARRAY(
      SELECT id FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
    ))
    RETURNING id`,
};

/** How long people get to move after an outage: a turn's length, and at most a minute. */
export function graceMs(turnSeconds: number): number {
  return Math.min(turnSeconds, 60) * 1000;
}

/** While a row was missing, wrong or being replayed its players could not move, so they get the grace of an outage. */
export function dueAfterRepair(match: Match): number | null {
  const due = dueAt(match);
  if (due === null || computersToMove(match).length > 0) return due;
  return Math.max(due, Date.now() + graceMs(match.setup.turnSeconds));
}

/** The matches that the server owes something. Any number of servers can share the work. */
export class DueMatches {
  constructor(private readonly database: Database) {}

  /** Takes due matches by moving their due time forward: if the taker dies, they fall due again. */
  async lease(now: number, until: number, most: number): Promise<string[]> {
    const values = [timestamp(now), timestamp(until), most];
    return (await this.database.run<{ id: string }>(LEASE, values)).map(({ id }) => id);
  }

  /** Sets when a match falls due, unless an append has set that since the match was read. */
  async postpone({ id, version }: Match, until: number | null): Promise<void> {
    await this.database.prisma.match.updateMany({
      where: { id, version },
      data: { dueAt: timestamp(until) },
    });
  }
}
