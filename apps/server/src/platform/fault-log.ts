import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameFault } from '#match';
import { type Log, LOG } from './log.js';
import type { Origin } from './outage-log.js';

const REMINDER_MS = 60_000;

/** Logs the faults of games' own code: each once a minute at most, however often a match meets it. */
@Injectable()
export class FaultLog {
  private readonly logged = new LRUCache<string, true>({ max: 10_000, ttl: REMINDER_MS });

  constructor(@Inject(LOG) private readonly log: Log) {}

  note(fault: GameFault, origin: Origin, message = "A game's code failed"): void {
    const { gameId: game, matchId, member } = fault;
    const key = `${game} ${matchId ?? ''} ${member}`;
    if (this.logged.has(key)) return;
    this.logged.set(key, true);
    this.log.error({ ...origin, game, matchId, err: fault }, message);
  }
}
