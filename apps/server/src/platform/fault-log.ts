import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameFault } from '#match';
import { LOG, type Log } from './log.js';
import type { Witness } from './outage-log.js';

const REMINDER_MS = 60_000;

/** Logs the faults of games' own code: each once a minute at most, however often a match meets it. */
@Injectable()
export class FaultLog {
  private readonly logged = new LRUCache<string, true>({ max: 10_000, ttl: REMINDER_MS });

  constructor(@Inject(LOG) private readonly log: Log) {}

  note(fault: GameFault, witness: Witness, message = "A game's code failed"): void {
    const { gameId: game, matchId, member } = fault;
    const key = `${game} ${matchId ?? ''} ${member}`;
    if (this.logged.has(key)) return;
    this.logged.set(key, true);
    this.log.error({ ...witness, game, matchId, err: fault }, message);
  }
}
