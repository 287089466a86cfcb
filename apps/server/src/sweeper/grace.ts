import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { graceMs } from '#event-store';
import { DatabaseHealth } from '../platform/database-health.js';

/** A longer gap between two signs of life means that this process was not running. */
const LONGEST_SILENCE_MS = 5000;

const SHARE: Statement = {
  name: 'share-failure',
  text: `
    INSERT INTO last_failure (ended_at) VALUES ($1)
    ON CONFLICT (id) DO UPDATE SET ended_at = greatest(last_failure.ended_at, excluded.ended_at)`,
};

const SHARED: Statement = {
  name: 'last-failure',
  text: 'SELECT ended_at AS "endedAt" FROM last_failure',
};

/**
 * Keeps the server's own failures from forfeiting matches: after one, people get time to move. It
 * follows a start, a suspension of the process, and any failure of the database that any server
 * has met. Nothing that a player can bring about is among those.
 */
@Injectable()
export class Grace {
  private awakeSince = Infinity;
  private lastAwakeAt = -Infinity;
  private lastSharedAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly health: DatabaseHealth,
  ) {}

  noteAwake(now: number): void {
    if (now - this.lastAwakeAt > LONGEST_SILENCE_MS) this.awakeSince = now;
    this.lastAwakeAt = now;
  }

  /** Call this when the database works. If it has failed since the last call, all servers are told. */
  async share(now: number): Promise<void> {
    if (this.health.lastFailedAt <= this.lastSharedAt) return;
    const failedAt = this.health.lastFailedAt;
    await this.database.run(SHARE, [new Date(now)]);
    this.lastSharedAt = failedAt;
  }

  /** The earliest time at which a match with turns of this length may be timed out. */
  async endsAt(turnSeconds: number): Promise<number> {
    const [shared] = await this.database.run<{ endedAt: Date }>(SHARED, []);
    this.noteAwake(Date.now());
    const since = [this.awakeSince, this.health.lastFailedAt, shared?.endedAt.getTime() ?? 0];
    return Math.max(...since) + graceMs(turnSeconds);
  }
}
