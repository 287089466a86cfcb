import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { Attempts } from './attempts.js';
import { ChangeWebhookHandler } from './commands/change-webhook.command.js';
import { CreateWebhookHandler } from './commands/create-webhook.command.js';
import { DeleteWebhookHandler } from './commands/delete-webhook.command.js';
import { PingWebhookHandler } from './commands/ping-webhook.command.js';
import { ResendHandler } from './commands/resend.command.js';
import { RotateSecretHandler } from './commands/rotate-secret.command.js';
import { Composer } from './composer.js';
import { DeliveriesController } from './deliveries.controller.js';
import { Dispatcher } from './dispatcher.js';
import { Endpoints } from './endpoints.js';
import { Outbox } from './outbox.js';
import { ListPlayerWebhooksHandler } from './oversight/list-player-webhooks.query.js';
import { PlayerWebhooksController } from './oversight/player-webhooks.controller.js';
import { StopPlayerWebhookHandler } from './oversight/stop-player-webhook.command.js';
import { ListDeliveriesHandler } from './queries/list-deliveries.query.js';
import { ListWebhooksHandler } from './queries/list-webhooks.query.js';
import { ReadWebhookHandler } from './queries/read-webhook.query.js';
import { WebhooksController } from './webhooks.controller.js';

@Module({
  imports: [MatchesModule],
  controllers: [WebhooksController, DeliveriesController, PlayerWebhooksController],
  providers: [
    Endpoints,
    Outbox,
    Composer,
    Attempts,
    Dispatcher,
    CreateWebhookHandler,
    ChangeWebhookHandler,
    DeleteWebhookHandler,
    RotateSecretHandler,
    PingWebhookHandler,
    ResendHandler,
    ReadWebhookHandler,
    ListWebhooksHandler,
    ListDeliveriesHandler,
    ListPlayerWebhooksHandler,
    StopPlayerWebhookHandler,
  ],
})
export class WebhooksModule {}
