import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { DeliveriesQueued } from '../../bus/deliveries-queued.js';
import { Endpoints, type Target } from '../endpoints.js';
import { presentDelivery } from '../queries/list-deliveries.query.js';
import type { Delivery } from '../webhook.dto.js';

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
