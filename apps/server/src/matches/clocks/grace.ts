import { Injectable } from '@nestjs/common';
import { graceMs } from '#event-store';
import { DatabaseHealth } from '../../platform/database-health.js';

/** A longer gap between two signs of life means that this process was not running. */
const LONGEST_SILENCE_MS = 5000;

/**
 * Keeps the server's own failures from forfeiting matches: after one, people get time to move. It
 * follows a start, a suspension of the process, and any failure of the database that any server
 * has met. Nothing that a player can bring about is among those.
 */
@Injectable()
export class Grace {
  private upSince = Infinity;
  private lastAwakeAt = -Infinity;

  constructor(private readonly health: DatabaseHealth) {}

  noteAwake(now: number): void {
    if (now - this.lastAwakeAt > LONGEST_SILENCE_MS) this.upSince = now;
    this.lastAwakeAt = now;
  }

  /** A failure may have gone on until now, so the grace runs from the first success after it. */
  noteDatabaseUp(now: number): void {
    if (this.health.lastFailedAt > this.upSince) this.upSince = now;
  }

  /** The last time at which players may have been kept from moving. */
  lastTroubleAt(): number {
    this.noteAwake(Date.now());
    const { lastFailedAt, lastHeardOfAt } = this.health;
    return Math.max(this.upSince, lastFailedAt, lastHeardOfAt);
  }

  /** The earliest time at which a match with turns of this length may be timed out. */
  endsAt(turnSeconds: number): number {
    return this.lastTroubleAt() + graceMs(turnSeconds);
  }
}
