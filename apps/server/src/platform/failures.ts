import { Inject, Injectable } from '@nestjs/common';
import { isOutage } from '#database';
import { GameFault, UnknownRulesError } from '#match';
import { DatabaseHealth } from './database-health.js';
import { FaultLog } from './fault-log.js';
import { type Log, LOG } from './log.js';
import { type Origin, OutageLog } from './outage-log.js';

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
