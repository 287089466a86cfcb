import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { graceMs } from '#event-store';

/** A longer gap between two sweeps means that this process was not running. */
const LONGEST_SILENCE_MS = 5000;
const MOST_REFUSALS_KEPT = 20_000;

/** Keeps the server's own failures from forfeiting matches: after one, people get time to move. */
@Injectable()
export class Grace {
  private upSince = Infinity;
  private lastSeenUp = -Infinity;
  private readonly refusedAt = new LRUCache<string, number>({ max: MOST_REFUSALS_KEPT });
  private readonly newlyRefused = new Set<string>();

  noteUp(now: number): void {
    if (now - this.lastSeenUp > LONGEST_SILENCE_MS) this.upSince = now;
    this.lastSeenUp = now;
  }

  /** No match can be played now. */
  noteDown(): void {
    this.lastSeenUp = -Infinity;
  }

  /** A request about one match has failed, through no fault of its sender's. */
  noteRefusal(matchId: string, now: number): void {
    this.refusedAt.set(matchId, now);
    if (this.newlyRefused.size < MOST_REFUSALS_KEPT) this.newlyRefused.add(matchId);
  }

  /** Matches that have had a refusal since they were last taken. */
  takeRefused(most: number): string[] {
    const ids = [...this.newlyRefused].slice(0, most);
    for (const id of ids) this.newlyRefused.delete(id);
    return ids;
  }

  /** The earliest time at which a match with turns of this length may be timed out. */
  endsAt(matchId: string, turnSeconds: number): number {
    return Math.max(this.upSince, this.refusedAt.get(matchId) ?? 0) + graceMs(turnSeconds);
  }
}
