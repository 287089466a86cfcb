import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Background } from '#kernel';
import { DeliveriesQueued } from '../platform/bus-events.js';
import { Attempts } from './attempts.js';
import { Outbox } from './outbox.js';

const POLL_MS = 500;
const MOST_PER_ENDPOINT = 8;
/** With this many requests in flight, an endpoint that has not shown itself prompt gets only one. */
const CROWDED = 256;
/** With this many, such an endpoint waits its turn. The rest of all places are the prompt ones'. */
const FULL = 2048;
const MOST_IN_ALL = 4096;

/** This server's work for one endpoint. It exists only while there is some. */
interface Lane {
  inFlight: number;
  leasing: boolean;
  /** True if deliveries may be due that have not been leased. */
  more: boolean;
}

/** Decides what is sent when. Each endpoint has a lane of its own, so one that hangs fills only that. */
@EventsHandler(DeliveriesQueued)
export class Dispatcher implements IEventHandler<DeliveriesQueued> {
  private readonly lanes = new Map<string, Lane>();
  /** Lanes that have work but no place, in the order in which they get the next free one. */
  private readonly queue = new Map<string, Lane>();
  private taken = 0;

  constructor(
    private readonly outbox: Outbox,
    private readonly attempts: Attempts,
    private readonly background: Background,
  ) {
    // The poll finds retries, and whatever another server left behind.
    background.job({ task: 'webhooks', everyMs: POLL_MS }, async () =>
      this.handle({ endpointIds: await outbox.dueEndpoints() }),
    );
  }

  handle({ endpointIds }: DeliveriesQueued): void {
    for (const id of endpointIds) {
      const lane = this.lanes.get(id) ?? { inFlight: 0, leasing: false, more: true };
      lane.more = true;
      this.lanes.set(id, lane);
      this.advance(id, lane);
    }
  }

  private advance(id: string, lane: Lane): void {
    if (lane.leasing) return;
    const prompt = this.attempts.isPrompt(id);
    const width = prompt || this.taken < CROWDED ? MOST_PER_ENDPOINT : 1;
    const room = Math.min(width - lane.inFlight, (prompt ? MOST_IN_ALL : FULL) - this.taken);
    if (lane.more && room > 0) void this.fill(id, lane, room);
    else if (lane.inFlight > 0) return;
    else if (lane.more) this.queue.set(id, lane);
    else this.lanes.delete(id);
  }

  private async fill(id: string, lane: Lane, room: number): Promise<void> {
    Object.assign(lane, { leasing: true, more: false });
    this.queue.delete(id);
    this.taken += room;
    await this.background.run('webhooks', async () => {
      const leased = await this.attempts.inTurn(id, () => this.outbox.lease(id, room));
      lane.more ||= leased.length === room;
      for (const delivery of leased) void this.send(id, lane, () => this.attempts.make(delivery));
    });
    this.taken -= room;
    lane.leasing = false;
    this.offerPlaces();
    this.advance(id, lane);
  }

  private async send(id: string, lane: Lane, attempt: () => Promise<void>): Promise<void> {
    lane.inFlight++;
    this.taken++;
    await this.background.run('webhooks', attempt);
    lane.inFlight--;
    this.taken--;
    this.offerPlaces();
    this.advance(id, lane);
  }

  private offerPlaces(): void {
    for (const [id, lane] of this.queue) {
      if (this.taken >= FULL) return;
      this.advance(id, lane);
    }
  }
}
