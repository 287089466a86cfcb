import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type WebhookDelivery } from '#database';
import type { Caller } from '../http/caller.js';
import { pageArguments, pageOf } from '../http/paging.js';
import { Endpoints, presentEndpoint, type Target } from './endpoints.js';
import type {
  Attempt,
  DeliveriesQuery,
  Delivery,
  DeliveryPage,
  Webhook,
  WebhookList,
} from './webhook.dto.js';

export class ReadWebhook extends Query<Webhook> {
  constructor(readonly target: Target) {
    super();
  }
}

@QueryHandler(ReadWebhook)
export class ReadWebhookHandler implements IQueryHandler<ReadWebhook> {
  constructor(private readonly endpoints: Endpoints) {}

  async execute({ target }: ReadWebhook): Promise<Webhook> {
    return presentEndpoint(await this.endpoints.owned(target));
  }
}

export class ListWebhooks extends Query<WebhookList> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListWebhooks)
export class ListWebhooksHandler implements IQueryHandler<ListWebhooks> {
  constructor(private readonly database: Database) {}

  async execute({ caller }: ListWebhooks): Promise<WebhookList> {
    const endpoints = await this.database.prisma.webhookEndpoint.findMany({
      where: { owner: caller.id, deletedAt: null },
      orderBy: { id: 'desc' },
    });
    return { items: endpoints.map(presentEndpoint) };
  }
}

export class ListDeliveries extends Query<DeliveryPage> {
  constructor(
    readonly target: Target,
    readonly query: DeliveriesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListDeliveries)
export class ListDeliveriesHandler implements IQueryHandler<ListDeliveries> {
  constructor(
    private readonly database: Database,
    private readonly endpoints: Endpoints,
  ) {}

  async execute({ target, query }: ListDeliveries): Promise<DeliveryPage> {
    const { id: endpointId } = await this.endpoints.owned(target);
    const page = pageArguments(query);
    const found = await this.database.prisma.webhookDelivery.findMany({
      ...page,
      where: { ...page.where, endpointId, status: query.status },
    });
    const { rows, next } = pageOf(found, query);
    return { items: rows.map(presentDelivery), next };
  }
}

export function presentDelivery(delivery: WebhookDelivery): Delivery {
  const { id, type, matchId, version, status, nextAttemptAt, createdAt } = delivery;
  const stored: unknown = delivery.attempts;
  return {
    id,
    type,
    matchId,
    tournamentId: delivery.tournamentId ?? undefined,
    version,
    status,
    attempts: stored as Attempt[],
    nextAttemptAt: nextAttemptAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}
