import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { PlayersModule } from '../players/players.module.js';
import { Attempts } from './attempts.js';
import { PingWebhookHandler, ResendHandler } from './delivery.commands.js';
import { Dispatcher } from './dispatcher.js';
import { Endpoints } from './endpoints.js';
import { Outbox } from './outbox.js';
import { ListPlayerWebhooksHandler, StopPlayerWebhookHandler } from './player-webhooks.js';
import { WebhookMessages } from './webhook-messages.js';
import {
  ChangeWebhookHandler,
  CreateWebhookHandler,
  DeleteWebhookHandler,
  RotateSecretHandler,
} from './webhook.commands.js';
import {
  ListDeliveriesHandler,
  ListWebhooksHandler,
  ReadWebhookHandler,
} from './webhook.queries.js';
import {
  DeliveriesController,
  PlayerWebhooksController,
  WebhooksController,
} from './webhooks.controller.js';

@Module({
  imports: [MatchesModule, PlayersModule],
  controllers: [WebhooksController, DeliveriesController, PlayerWebhooksController],
  providers: [
    Endpoints,
    Outbox,
    WebhookMessages,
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
