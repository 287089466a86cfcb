import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Endpoints, presentEndpoint, type Target } from '../endpoints.js';
import type { Webhook } from '../webhook.dto.js';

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
