import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { Outages } from '#event-store';
import type { Match } from '#match';
import { DatabaseHealth } from '../../platform/database-health.js';
import { Grace } from './grace.js';

const HEARTBEAT_MS = 1000;
/** A heartbeat can work while moves fail. Failures that come this close together are one outage. */
const SILENCE_AFTER_FAILURE_MS = 5000;

/**
 * Keeps outages from draining time banks. Whatever begins a grace is an outage, so no player can
 * cause one. The heartbeat says how long it was, which no server could know of one that it died in.
 */
@Injectable()
export class Uptime {
  private readonly outages: Outages;
  private lastBeatAt = -Infinity;
  /** The latest trouble whose outage is stored, or is being stored. */
  private noted = { troubleAt: -Infinity, stored: Promise.resolve() };

  constructor(
    private readonly grace: Grace,
    private readonly health: DatabaseHealth,
    database: Database,
  ) {
    this.outages = new Outages(database);
  }

  /** To be called often, and only when a move would work. */
  async noteInService(): Promise<void> {
    await this.storeOutage();
    const now = Date.now();
    const failedAt = Math.max(this.health.lastFailedAt, this.health.lastHeardOfAt);
    if (now - this.lastBeatAt < HEARTBEAT_MS || now - failedAt < SILENCE_AFTER_FAILURE_MS) return;
    await this.outages.beat(now);
    this.lastBeatAt = now;
  }

  /** The milliseconds that a match's running banks should get back. */
  async owedTo(match: Match): Promise<number> {
    if (!match.banks) return 0;
    await this.storeOutage();
    return this.outages.takenFrom(match, Date.now());
  }

  async noteStranded(match: Match, until: number): Promise<void> {
    if (match.banks) await this.outages.strand(match, Date.now(), until);
  }

  private async storeOutage(): Promise<void> {
    const troubleAt = this.grace.lastTroubleAt();
    if (troubleAt > this.noted.troubleAt) {
      const stored = this.outages.end(Date.now()).catch((error: unknown) => {
        this.noted = { troubleAt: -Infinity, stored: Promise.resolve() };
        throw error;
      });
      this.noted = { troubleAt, stored };
    }
    await this.noted.stored;
  }
}
