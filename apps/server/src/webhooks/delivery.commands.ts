import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { Database, type Prisma } from '#database';
import { Problem } from '../http/problem.js';
import { DeliveriesQueued } from '../platform/bus-events.js';
import { Endpoints, type Target } from './endpoints.js';
import type { Delivery, Recovered } from './webhook.dto.js';
import { presentDelivery } from './webhook.queries.js';

/** A ping is a delivery like any other: signed, logged and retried. */
export class PingWebhook extends Command<Delivery> {
  constructor(readonly target: Target) {
    super();
  }
}

@CommandHandler(PingWebhook)
export class PingWebhookHandler implements ICommandHandler<PingWebhook> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
    private readonly events: EventBus,
  ) {}

  async execute({ target }: PingWebhook): Promise<Delivery> {
    await this.endpoints.requireEnabled(target);
    const delivery = await this.database.prisma.webhookDelivery.create({
      data: { endpointId: target.id, type: 'Ping' },
    });
    this.events.publish(new DeliveriesQueued([target.id]));
    return presentDelivery(delivery);
  }
}

/** Starts the schedule afresh for one delivery, or for all that have failed since some time. */
export class Resend extends Command<Recovered> {
  constructor(
    readonly target: Target,
    readonly which: { readonly deliveryId: string } | { readonly since: string },
  ) {
    super();
  }
}

@CommandHandler(Resend)
export class ResendHandler implements ICommandHandler<Resend> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
    private readonly events: EventBus,
  ) {}

  async execute({ target, which }: Resend): Promise<Recovered> {
    await this.endpoints.requireEnabled(target);
    const chosen = 'since' in which ? failedSince(new Date(which.since)) : { id: which.deliveryId };
    const { count } = await this.database.prisma.webhookDelivery.updateMany({
      where: { endpointId: target.id, ...chosen },
      data: {
        status: 'pending',
        failures: 0,
        lease: null,
        nextAttemptAt: new Date(),
        finishedAt: null,
      },
    });
    if (count === 0 && 'deliveryId' in which)
      throw new Problem('not-found', 'The webhook has no delivery with that id.');
    this.events.publish(new DeliveriesQueued([target.id]));
    return { count };
  }
}

/** Those that have been given up on, and those that are waiting out a pause after a failure. */
function failedSince(gte: Date): Prisma.WebhookDeliveryWhereInput {
  return {
    OR: [
      { status: 'failed', finishedAt: { gte } },
      { status: 'pending', failures: { gt: 0 }, lease: null, createdAt: { gte } },
    ],
  };
}
