import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** When a job runs. */
export interface Schedule {
  /** Names it in the log. */
  readonly task: string;
  /** It runs this long after its last run has ended. Without this, it runs only when it is woken. */
  readonly everyMs?: number;
  /** After a run, wake-ups gather for this long, and then share one run. */
  readonly gatherMs?: number;
}

/** All the work that no request waits for. Its failures are reported, and a shutdown lets it finish. */
export class Background {
  private readonly stopper = new AbortController();
  private readonly running = new Set<Promise<void>>();
  private readonly periodic: Job[] = [];
  /** Aborted when the process begins to shut down. */
  readonly stopping: AbortSignal = this.stopper.signal;

  constructor(private readonly report: (error: unknown, task: string) => void) {
    setMaxListeners(0, this.stopping);
  }

  /** Registers recurring work. Call this before `start`. */
  job(schedule: Schedule, work: () => unknown): Job {
    const job = new Job(this, schedule, work);
    if (schedule.everyMs !== undefined) this.periodic.push(job);
    return job;
  }

  /** Runs some work once. It never rejects, and starts nothing after `stop`: another server will. */
  async run(task: string, work: () => unknown): Promise<void> {
    if (this.stopping.aborted) return;
    const done = this.attempt(task, work);
    this.running.add(done);
    await done;
    this.running.delete(done);
  }

  /** Gives every periodic job its first run. */
  start(): void {
    for (const job of this.periodic) void job.wake();
  }

  /** Starts no more work, and waits for what is under way. */
  async stop(): Promise<void> {
    this.stopper.abort();
    await Promise.all(this.running);
  }

  private async attempt(task: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.report(error, task);
    }
  }
}

/** Work that runs at an interval, and sooner when it is woken. Its runs never overlap. */
export class Job {
  /** Settles when the next run may begin. */
  private free: Promise<unknown> = Promise.resolve();
  /** The run that has been asked for, and has not begun. */
  private next: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly background: Background,
    private readonly schedule: Schedule,
    private readonly work: () => unknown,
  ) {
    background.stopping.addEventListener('abort', () => clearTimeout(this.timer));
  }

  /** Settles after a run that begins after this call. All who ask before it begins share it. */
  wake(): Promise<void> {
    if (this.next) return this.next;
    this.next = this.free.then(() => this.run());
    this.free = this.next.then(() => this.rest());
    return this.next;
  }

  private run(): Promise<void> {
    this.next = undefined;
    clearTimeout(this.timer);
    return this.background.run(this.schedule.task, this.work);
  }

  private async rest(): Promise<void> {
    const { everyMs, gatherMs } = this.schedule;
    if (this.background.stopping.aborted) return;
    if (everyMs !== undefined) this.timer = setTimeout(() => void this.wake(), everyMs);
    if (gatherMs !== undefined) await sleep(gatherMs);
  }
}
