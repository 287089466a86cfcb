import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { isOutage } from '#database';
import { Background } from '#kernel';
import { type Log, LOG } from '../platform/log.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { type Leased, Outbox } from './outbox.js';
import { DEFAULT_WAITS, nextWait, secondsAsked } from './schedule.js';
import { WebhookMessages } from './webhook-messages.js';
import { type AttemptResult, WebhookSender } from './webhook-sender.js';

const PROMPT_MS = 2000;

/** Makes one attempt at a delivery, and records it. No transaction is open during the call. */
@Injectable()
export class Attempts implements OnApplicationShutdown {
  /** The endpoints whose last attempt here succeeded quickly. */
  private readonly prompt = new LRUCache<string, true>({ max: 20_000 });
  /** Few queries are under way at once, so that moves never queue behind a backlog. */
  private readonly queries = { prompt: pLimit(3), others: pLimit(1) };
  private readonly sender: WebhookSender;
  private readonly waits: readonly number[];

  constructor(
    private readonly outbox: Outbox,
    private readonly messages: WebhookMessages,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.sender = new WebhookSender(settings.GEMFALL_WEBHOOK_ALLOW);
    this.waits = settings.GEMFALL_WEBHOOK_RETRY_SECONDS ?? DEFAULT_WAITS;
  }

  isPrompt(endpointId: string): boolean {
    return this.prompt.get(endpointId) ?? false;
  }

  /** Queues work on the database. A prompt endpoint's never waits behind that of failing ones. */
  inTurn<T>(endpointId: string, work: () => Promise<T>): Promise<T> {
    return this.queries[this.isPrompt(endpointId) ? 'prompt' : 'others'](work);
  }

  async make(delivery: Leased): Promise<void> {
    const { endpointId } = delivery;
    const { stopping } = this.background;
    const at = new Date().toISOString();
    const { status, error, retryAfter } = await this.send(delivery);
    if (status === null && stopping.aborted)
      return this.inTurn(endpointId, () => this.outbox.release(delivery));

    const gone = status === 410;
    const asked = secondsAsked(retryAfter, Date.now());
    const wait =
      error === null || gone
        ? null
        : nextWait(this.waits, delivery.failures + 1, asked, Math.random());
    await this.inTurn(endpointId, async () => {
      const hopeless = await this.outbox.record(delivery, { at, status, error }, wait);
      if (gone) await this.outbox.disable(delivery, 'The receiver answered 410 Gone.');
      else if (hopeless)
        await this.outbox.disable(delivery, 'Every attempt has failed for five days.');
    });
  }

  /** A fault of our own counts as a failure too, or the delivery would come round for ever. */
  private async send(delivery: Leased): Promise<AttemptResult> {
    const { endpointId, url } = delivery;
    try {
      const message = await this.messages.compose(delivery);
      const start = performance.now();
      const result = await this.sender.post(url, message, this.background.stopping);
      if (result.error === null && performance.now() - start < PROMPT_MS)
        this.prompt.set(endpointId, true);
      else this.prompt.delete(endpointId);
      return result;
    } catch (err) {
      if (isOutage(err)) throw err;
      this.log.error({ err, deliveryId: delivery.id }, 'A delivery could not be sent');
      return { status: null, error: 'The server could not send it. Its log says why.' };
    }
  }

  onApplicationShutdown(): void {
    this.sender.close();
  }
}
