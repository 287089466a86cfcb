import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { isOutage } from '#database';
import { GameFault, UnknownRulesError } from '#match';
import { DatabaseHealth } from './database-health.js';
import { type Log, LOG } from './log.js';
import { type Origin, OutageLog } from './outage-log.js';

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

/** Where every error that ends a request or some background work is reported. */
@Injectable()
export class Failures {
  constructor(
    @Inject(LOG) private readonly log: Log,
    private readonly outages: OutageLog,
    private readonly faults: FaultLog,
    private readonly health: DatabaseHealth,
  ) {}

  report(err: unknown, origin: Origin): void {
    this.health.note(err, origin);
    if (err instanceof GameFault) this.faults.note(err, origin);
    else if (isOutage(err)) this.outages.noteDatabaseAway(err, origin);
    else if (err instanceof UnknownRulesError) this.outages.noteUnavailable(err.message, origin);
    else
      this.log.error(
        { ...origin, err },
        'task' in origin ? 'Background work failed' : 'A request failed',
      );
  }
}
