import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import pLimit from 'p-limit';
import { isOutage } from '#database';
import { Background } from '../platform/background.js';
import { LOG, type Log } from '../platform/log.js';
import { SETTINGS, type Settings } from '../settings.js';
import { Composer } from './composer.js';
import { Courier, type Outcome } from './courier.js';
import { type Leased, Outbox } from './outbox.js';
import { DEFAULT_WAITS, nextWait, secondsAsked } from './schedule.js';

/** Makes one attempt at a delivery, and records it. No transaction is open during the call. */
@Injectable()
export class Attempts implements OnApplicationShutdown {
  /** Webhooks have at most three queries under way, so that moves never queue behind a backlog. */
  readonly inTurn = pLimit(3);
  private readonly courier: Courier;
  private readonly waits: readonly number[];

  constructor(
    private readonly outbox: Outbox,
    private readonly composer: Composer,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.courier = new Courier(settings.GEMFALL_WEBHOOK_ALLOW);
    this.waits = settings.GEMFALL_WEBHOOK_RETRY_SECONDS ?? DEFAULT_WAITS;
  }

  async make(delivery: Leased): Promise<void> {
    const { stopping } = this.background;
    const at = new Date().toISOString();
    const { status, error, retryAfter } = await this.send(delivery);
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

  /** A fault of our own counts as a failure too, or the delivery would come round for ever. */
  private async send(delivery: Leased): Promise<Outcome> {
    try {
      const message = await this.inTurn(() => this.composer.compose(delivery));
      return await this.courier.post(delivery.url, message, this.background.stopping);
    } catch (err) {
      if (isOutage(err)) throw err;
      this.log.error({ err, deliveryId: delivery.id }, 'A delivery could not be sent');
      return { status: null, error: 'Gemfall could not send it. Its log says why.' };
    }
  }

  onApplicationShutdown(): void {
    this.courier.close();
  }
}
