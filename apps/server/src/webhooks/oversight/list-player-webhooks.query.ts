import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, type Prisma, type WebhookEndpoint } from '#database';
import { pageArguments, pageOf } from '../../http/paging.js';
import { presentEndpoint } from '../endpoints.js';
import type {
  PlayerWebhook,
  PlayerWebhookPage,
  PlayerWebhooksQuery,
} from './player-webhook.dto.js';

export const OF_PLAYERS: Prisma.WebhookEndpointWhereInput = {
  owner: { not: 'operator' },
  deletedAt: null,
};

export class ListPlayerWebhooks extends Query<PlayerWebhookPage> {
  constructor(readonly query: PlayerWebhooksQuery) {
    super();
  }
}

@QueryHandler(ListPlayerWebhooks)
export class ListPlayerWebhooksHandler implements IQueryHandler<ListPlayerWebhooks> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListPlayerWebhooks): Promise<PlayerWebhookPage> {
    const page = pageArguments(query);
    const found = await this.database.prisma.webhookEndpoint.findMany({
      ...page,
      where: { AND: [page.where, OF_PLAYERS, { owner: query.player }] },
    });
    const { rows, next } = pageOf(found, query);
    return { items: rows.map(presentToOperator), next };
  }
}

/** Leaves out the parts of the URL in which a receiver's credentials are usually kept. */
function presentToOperator(endpoint: WebhookEndpoint): PlayerWebhook {
  const { origin, pathname } = new URL(endpoint.url);
  return Object.assign(presentEndpoint(endpoint), {
    url: origin + pathname,
    playerId: endpoint.owner,
  });
}
