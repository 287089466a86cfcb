import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import type { Caller } from '../../callers/caller.js';
import { presentEndpoint } from '../endpoints.js';
import type { WebhookList } from '../webhook.dto.js';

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
