import { graceMs } from '#event-store';

/** A longer gap between two sweeps means that this process was not running. */
const LONGEST_SILENCE_MS = 5000;

/** Keeps an outage from forfeiting matches: after one, people get time to move before any timeout. */
export class Grace {
  private upSince = Infinity;
  private lastSeenUp = -Infinity;

  noteUp(now: number): void {
    if (now - this.lastSeenUp > LONGEST_SILENCE_MS) this.upSince = now;
    this.lastSeenUp = now;
  }

  noteDown(): void {
    this.lastSeenUp = -Infinity;
  }

  /** The earliest time at which a match with turns of this length may be timed out. */
  endsAt(turnSeconds: number): number {
    return this.upSince + graceMs(turnSeconds);
  }
}
