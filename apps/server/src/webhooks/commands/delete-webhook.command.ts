import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Endpoints, type Target } from '../endpoints.js';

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
