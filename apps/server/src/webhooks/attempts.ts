import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import pLimit from 'p-limit';
import { Background } from '../platform/background.js';
import { SETTINGS, type Settings } from '../settings.js';
import { Composer } from './composer.js';
import { Courier } from './courier.js';
import { type Leased, Outbox } from './outbox.js';
import { DEFAULT_WAITS, nextWait, secondsAsked } from './schedule.js';

/** Makes one attempt at a delivery, and records it. No transaction is open during the call. */
@Injectable()
export class Attempts implements OnApplicationShutdown {
  /** All webhook work shares three of the pool's connections, and leaves the others to moves. */
  readonly inTurn = pLimit(3);
  private readonly courier: Courier;
  private readonly waits: readonly number[];

  constructor(
    private readonly outbox: Outbox,
    private readonly composer: Composer,
    private readonly background: Background,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.courier = new Courier(settings.GEMFALL_WEBHOOK_ALLOW);
    this.waits = settings.GEMFALL_WEBHOOK_RETRY_SECONDS ?? DEFAULT_WAITS;
  }

  async make(delivery: Leased): Promise<void> {
    const { stopping } = this.background;
    const message = await this.inTurn(() => this.composer.compose(delivery));
    const at = new Date().toISOString();
    const { status, error, retryAfter } = await this.courier.post(delivery.url, message, stopping);
    if (status === null && stopping.aborted)
      return this.inTurn(() => this.outbox.release(delivery));

    const gone = status === 410;
    const asked = secondsAsked(retryAfter, Date.now());
    const wait =
      error === null || gone
        ? null
        : nextWait(this.waits, delivery.failures + 1, asked, Math.random());
    await this.inTurn(async () => {
      const hopeless = await this.outbox.record(delivery, { at, status, error }, wait);
      if (gone) await this.outbox.disable(delivery, 'The receiver answered 410 Gone.');
      else if (hopeless)
        await this.outbox.disable(delivery, 'Every attempt has failed for five days.');
    });
  }

  onApplicationShutdown(): void {
    this.courier.close();
  }
}
