import { Injectable } from '@nestjs/common';
import { isDatabaseFailure } from '#database';
import type { Witness } from './outage-log.js';

/**
 * The background work by which players learn of a move or a match, and the sweeper's trial of a
 * move. Other work, such as pruning, can fail for a long time and keep nobody from playing.
 */
const SERVING_PLAYERS = new Set([
  'stream',
  'poll',
  'changes',
  'sequence',
  'wake',
  'seatings',
  'sweep',
]);

/** Knows when the database last failed this server's players, whatever the cause was. */
@Injectable()
export class DatabaseHealth {
  lastFailedAt = -Infinity;

  /** Takes whatever ended a request, a message on a socket, a watch or some background work. */
  note(error: unknown, witness: Witness): void {
    const metByPlayers = !('task' in witness) || SERVING_PLAYERS.has(witness.task);
    if (metByPlayers && isDatabaseFailure(error)) this.lastFailedAt = Date.now();
  }
}
