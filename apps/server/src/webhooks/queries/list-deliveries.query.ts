import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type WebhookDelivery } from '#database';
import { pageArguments, pageOf } from '../../http/paging.js';
import { Endpoints, type Target } from '../endpoints.js';
import type { Attempt, DeliveriesQuery, Delivery, DeliveryPage } from '../webhook.dto.js';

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
