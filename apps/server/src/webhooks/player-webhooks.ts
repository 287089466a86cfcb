import {
  Command,
  CommandHandler,
  type ICommandHandler,
  type IQueryHandler,
  Query,
  QueryHandler,
} from '@nestjs/cqrs';
import { Database, type Prisma, type WebhookEndpoint } from '#database';
import { Field, Id, List, Maybe, Nullable } from '../http/fields.js';
import { pageArguments, pageOf, PageQuery } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { presentEndpoint } from './endpoints.js';
import { Webhook } from './webhook.dto.js';

/** As the operator sees it: the `url` lacks its user name, password and query. */
export class PlayerWebhook extends Webhook {
  @Id('Of its owner.') declare playerId: string;
}

export class PlayerWebhookPage {
  @List(PlayerWebhook, 'Newest first.') declare items: readonly PlayerWebhook[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class PlayerWebhooksQuery extends PageQuery {
  @Maybe() @Id("Only this player's.") player?: string;
}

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

/** The operator can stop a player's webhook, but can neither start it nor aim it elsewhere. */
export class StopPlayerWebhook extends Command<void> {
  constructor(
    readonly id: string,
    readonly how: 'disable' | 'delete',
  ) {
    super();
  }
}

@CommandHandler(StopPlayerWebhook)
export class StopPlayerWebhookHandler implements ICommandHandler<StopPlayerWebhook> {
  constructor(private readonly database: Database) {}

  async execute({ id, how }: StopPlayerWebhook): Promise<void> {
    const { count } = await this.database.prisma.webhookEndpoint.updateMany({
      where: { ...OF_PLAYERS, id },
      data: {
        enabled: false,
        disabledReason: 'The operator disabled it.',
        ...(how === 'delete' && { deletedAt: new Date() }),
      },
    });
    if (count === 0) throw new Problem('not-found', 'No player has a webhook with that id.');
  }
}
