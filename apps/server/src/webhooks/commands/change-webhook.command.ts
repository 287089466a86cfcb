import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { holdToken } from '../../players/seat-webhooks.js';
import { Endpoints, presentEndpoint, type Target } from '../endpoints.js';
import type { Webhook, WebhookChanges } from '../webhook.dto.js';

/** Deliveries that exist already go to the new URL. Their view can narrow, but never widen. */
export class ChangeWebhook extends Command<Webhook> {
  constructor(
    readonly target: Target,
    readonly changes: WebhookChanges,
  ) {
    super();
  }
}

@CommandHandler(ChangeWebhook)
export class ChangeWebhookHandler implements ICommandHandler<ChangeWebhook> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
  ) {}

  async execute({ target, changes }: ChangeWebhook): Promise<Webhook> {
    const before = await this.endpoints.owned(target);
    const { enabled, url = before.url } = changes;
    const freshStart = url !== before.url || (enabled && !before.enabled);
    const data = {
      ...this.endpoints.columnsFor(changes, target.caller),
      enabled,
      ...(enabled && { disabledReason: null }),
      ...(freshStart && { failingSince: null }),
    };
    const endpoint = await this.database.prisma.$transaction(async (transaction) => {
      await holdToken(transaction, target.caller);
      return transaction.webhookEndpoint.update({ where: { id: target.id }, data });
    });
    return presentEndpoint(endpoint);
  }
}
