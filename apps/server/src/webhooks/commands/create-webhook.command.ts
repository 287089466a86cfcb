import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v7 as timeOrderedUuid } from 'uuid';
import { Database } from '#database';
import type { Caller } from '../../callers/caller.js';
import { Problem } from '../../http/problem.js';
import { holdToken } from '../../players/seat-webhooks.js';
import { Endpoints, newSecret, presentEndpoint } from '../endpoints.js';
import type { NewWebhook, WebhookWithSecret } from '../webhook.dto.js';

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
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${caller.id}))`;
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
