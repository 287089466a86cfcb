import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database } from '#database';
import type { Caller } from '../http/caller.js';
import { Problem } from '../http/problem.js';
import { PlayerLocks } from '../players/player-locks.js';
import { holdToken } from '../players/seat-webhooks.js';
import { Endpoints, newSecret, presentEndpoint, type Target } from './endpoints.js';
import type { NewWebhook, Webhook, WebhookChanges, WebhookWithSecret } from './webhook.dto.js';

const MOST_PER_OWNER = 10;

export class CreateWebhook extends Command<WebhookWithSecret> {
  constructor(
    readonly request: NewWebhook,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(CreateWebhook)
export class CreateWebhookHandler implements ICommandHandler<CreateWebhook> {
  constructor(
    private readonly locks: PlayerLocks,
    private readonly database: Database,
    private readonly endpoints: Endpoints,
  ) {}

  async execute({ request, caller }: CreateWebhook): Promise<WebhookWithSecret> {
    const { view = 'spectator', eventTypes = [] } = this.endpoints.columnsFor(request, caller);
    const data = {
      id: timeOrderedUuid(),
      owner: caller.id,
      url: request.url,
      view,
      eventTypes,
      secret: newSecret(),
    };
    const endpoint = await this.database.prisma.$transaction(async (transaction) => {
      // One owner's requests take turns, or several at once could each count nine.
      await this.locks.take(transaction, caller.id);
      await holdToken(transaction, caller);
      const count = await transaction.webhookEndpoint.count({
        where: { owner: caller.id, deletedAt: null },
      });
      if (count < MOST_PER_OWNER) return transaction.webhookEndpoint.create({ data });
      throw new Problem(
        'invalid-request',
        `You have ${MOST_PER_OWNER} webhooks, which is the most. Delete one first.`,
      );
    });
    return Object.assign(presentEndpoint(endpoint), { secret: endpoint.secret });
  }
}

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

/** Gives a new secret. The one before it signs too, for a day. */
export class RotateSecret extends Command<WebhookWithSecret> {
  constructor(readonly target: Target) {
    super();
  }
}

@CommandHandler(RotateSecret)
export class RotateSecretHandler implements ICommandHandler<RotateSecret> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
  ) {}

  async execute({ target }: RotateSecret): Promise<WebhookWithSecret> {
    const endpoint = await this.endpoints.owned(target);
    const secret = newSecret();
    await this.database.prisma.$executeRaw`
      UPDATE webhook_endpoints
      SET secret = ${secret}, old_secret = secret, old_secret_until = now() + interval '1 day'
      WHERE id = ${endpoint.id}::uuid`;
    return Object.assign(presentEndpoint(endpoint), { secret });
  }
}

/** Stops all sending at once. The rows go later, with the pruning. */
export class DeleteWebhook extends Command<void> {
  constructor(readonly target: Target) {
    super();
  }
}

@CommandHandler(DeleteWebhook)
export class DeleteWebhookHandler implements ICommandHandler<DeleteWebhook> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
  ) {}

  async execute({ target }: DeleteWebhook): Promise<void> {
    const { id } = await this.endpoints.owned(target);
    await this.database.prisma.webhookEndpoint.update({
      where: { id },
      data: { enabled: false, deletedAt: new Date() },
    });
  }
}
