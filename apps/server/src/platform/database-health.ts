import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Database, foundNoConnection, isDatabaseFailure } from '#database';
import type { Origin } from './outage-log.js';

/** The background work whose failure keeps somebody from moving, or from seeing that they must. */
const PART_OF_PLAY = new Set([
  'sweep',
  'settle',
  'computer',
  'unstick',
  'replay',
  'stream',
  'poll',
  'sequence',
  'seatings',
  'wake',
]);

/** A crowd keeps the pool's connections turning over far faster than this. A slow database does not. */
const SLOW = { uses: 30, inMs: 2000 };

/** Knows when the database last failed this server's players, whatever the cause was. */
@Injectable()
export class DatabaseHealth implements OnApplicationShutdown {
  lastFailedAt = -Infinity;
  /** When a server last said that it has failed theirs. */
  lastHeardOfAt = -Infinity;
  /** When each of the latest uses of a connection ended, oldest first. */
  private readonly releases = new Array<number>(SLOW.uses).fill(-Infinity);

  private readonly noteRelease = (): void => {
    this.releases.shift();
    this.releases.push(Date.now());
  };

  constructor(private readonly database: Database) {
    database.pool.on('release', this.noteRelease);
  }

  /** Under `gemfall dev`, the pool outlasts the application. */
  onApplicationShutdown(): void {
    this.database.pool.off('release', this.noteRelease);
  }

  /** Takes whatever ended a request, a message on a socket, a watch or some background work. */
  note(error: unknown, origin: Origin): void {
    if ('task' in origin && !PART_OF_PLAY.has(origin.task)) return;
    const now = Date.now();
    const isSlow = now - (this.releases[0] ?? now) > SLOW.inMs;
    if (isDatabaseFailure(error) || (isSlow && foundNoConnection(error))) this.lastFailedAt = now;
  }
}
