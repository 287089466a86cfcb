import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Endpoints, newSecret, presentEndpoint, type Target } from '../endpoints.js';
import type { WebhookWithSecret } from '../webhook.dto.js';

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
