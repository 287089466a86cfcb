import { setTimeout as sleep } from 'node:timers/promises';
import type { Background } from '../platform/background.js';

/** Work that starts as soon as it is asked for, and then gathers what is asked during a pause. */
export class Chore {
  private asked = false;
  private running = false;

  /** `work` gives true if it has to run again. */
  constructor(
    private readonly background: Background,
    private readonly task: string,
    private readonly pauseMs: number,
    private readonly work: () => Promise<boolean>,
  ) {}

  ask(): void {
    this.asked = true;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.asked && !this.background.stopping.aborted) {
      this.asked = false;
      await this.background.run(this.task, async () => {
        if (await this.work()) this.asked = true;
      });
      await sleep(this.pauseMs);
    }
    this.running = false;
  }
}
