import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { Problem } from '../../http/problem.js';
import { OF_PLAYERS } from './list-player-webhooks.query.js';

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
