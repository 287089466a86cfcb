import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type BeforeApplicationShutdown,
  Inject,
  Injectable,
  type OnApplicationShutdown,
} from '@nestjs/common';
import { isOutage } from '#database';
import { GameFault, UnknownRulesError } from '#match';
import { DatabaseHealth } from './database-health.js';
import { FaultLog } from './fault-log.js';
import { LOG, type Log } from './log.js';
import { OutageLog } from './outage-log.js';

/** Work that no request waits for. Its failures are logged, and a shutdown lets it finish. */
@Injectable()
export class Background implements BeforeApplicationShutdown, OnApplicationShutdown {
  private readonly stopper = new AbortController();
  private readonly running = new Set<Promise<void>>();
  /** Aborted when the server begins to shut down. */
  readonly stopping: AbortSignal = this.stopper.signal;

  constructor(
    @Inject(LOG) private readonly log: Log,
    private readonly outages: OutageLog,
    private readonly faults: FaultLog,
    private readonly health: DatabaseHealth,
  ) {
    setMaxListeners(0, this.stopping);
  }

  /** Never rejects. Once the server is stopping it starts nothing: another server will. */
  async run(task: string, work: () => Promise<unknown>): Promise<void> {
    if (this.stopping.aborted) return;
    const done = this.attempt(task, work);
    this.running.add(done);
    await done;
    this.running.delete(done);
  }

  /** Runs now, and again each time that `pauseMs` has passed since the last run ended. */
  repeat(task: string, pauseMs: number, work: () => Promise<unknown>): void {
    void (async () => {
      while (!this.stopping.aborted) {
        await this.run(task, work);
        await sleep(pauseMs, null, { signal: this.stopping }).catch(() => null);
      }
    })();
  }

  beforeApplicationShutdown(): void {
    this.stopper.abort();
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.running);
  }

  private async attempt(task: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.health.note(err, { task });
      if (isOutage(err)) this.outages.noteDatabaseAway(err, { task });
      else if (err instanceof GameFault) this.faults.note(err, { task });
      else if (err instanceof UnknownRulesError)
        this.outages.noteUnavailable(err.message, { task });
      else this.log.error({ task, err }, 'Background work failed');
    }
  }
}
