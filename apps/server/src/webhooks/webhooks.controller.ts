import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Patch,
  Post,
  Query,
  UseGuards,
} from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels, ApiTags } from '@nestjs/swagger';
import { type Caller, TOKEN_HOLDERS as callers, Who } from '../http/caller.js';
import { BAD_BODY, Route } from '../http/route.js';
import { noBody } from '../http/validation.js';
import { PingWebhook, Resend } from './delivery.commands.js';
import {
  ListPlayerWebhooks,
  PlayerWebhookPage,
  PlayerWebhooksQuery,
  StopPlayerWebhook,
} from './player-webhooks.js';
import { ChangeWebhook, CreateWebhook, DeleteWebhook, RotateSecret } from './webhook.commands.js';
import {
  DeliveriesQuery,
  Delivery,
  DeliveryPage,
  NewWebhook,
  Recovered,
  Recovery,
  Webhook,
  WebhookBody,
  WebhookChanges,
  WebhookList,
  WebhookWithSecret,
} from './webhook.dto.js';
import { ListDeliveries, ListWebhooks, ReadWebhook } from './webhook.queries.js';

@Controller('v1/webhooks')
@ApiTags('Webhooks')
@ApiExtraModels(WebhookBody)
export class WebhooksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route({
    summary: 'Have events sent to a URL, as `WebhookBody`',
    callers,
    status: 201,
    answer: WebhookWithSecret,
    problems: BAD_BODY,
  })
  createWebhook(@Body() request: NewWebhook, @Who() caller: Caller): Promise<WebhookWithSecret> {
    return this.commands.execute(new CreateWebhook(request, caller));
  }

  @Get()
  @Route({ summary: 'List your webhooks', callers, answer: WebhookList })
  listWebhooks(@Who() caller: Caller): Promise<WebhookList> {
    return this.queries.execute(new ListWebhooks(caller));
  }

  @Get(':id')
  @Route({ summary: 'Read a webhook', callers, answer: Webhook, problems: ['not-found'] })
  readWebhook(@Param('id') id: string, @Who() caller: Caller): Promise<Webhook> {
    return this.queries.execute(new ReadWebhook({ id, caller }));
  }

  @Patch(':id')
  @Route({
    summary: 'Change, pause or enable a webhook',
    callers,
    answer: Webhook,
    problems: [...BAD_BODY, 'not-found'],
  })
  changeWebhook(
    @Param('id') id: string,
    @Body() changes: WebhookChanges,
    @Who() caller: Caller,
  ): Promise<Webhook> {
    return this.commands.execute(new ChangeWebhook({ id, caller }, changes));
  }

  @Delete(':id')
  @UseGuards(noBody)
  @Route({ summary: 'Delete a webhook', callers, status: 204, problems: ['not-found'] })
  deleteWebhook(@Param('id') id: string, @Who() caller: Caller): Promise<void> {
    return this.commands.execute(new DeleteWebhook({ id, caller }));
  }

  @Post(':id/secret')
  @UseGuards(noBody)
  @Route({
    summary: 'Get a new secret; both sign for a day',
    callers,
    status: 201,
    answer: WebhookWithSecret,
    problems: ['not-found'],
  })
  rotateSecret(@Param('id') id: string, @Who() caller: Caller): Promise<WebhookWithSecret> {
    return this.commands.execute(new RotateSecret({ id, caller }));
  }
}

@Controller('v1/webhooks/:id')
@ApiTags('Webhooks')
export class DeliveriesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('deliveries')
  @Route({
    summary: 'List deliveries and their attempts',
    callers,
    query: true,
    answer: DeliveryPage,
    problems: ['not-found'],
  })
  listDeliveries(
    @Param('id') id: string,
    @Query() query: DeliveriesQuery,
    @Who() caller: Caller,
  ): Promise<DeliveryPage> {
    return this.queries.execute(new ListDeliveries({ id, caller }, query));
  }

  @Post('test')
  @UseGuards(noBody)
  @Route({
    summary: 'Send a Ping',
    callers,
    status: 202,
    answer: Delivery,
    problems: ['not-found'],
  })
  pingWebhook(@Param('id') id: string, @Who() caller: Caller): Promise<Delivery> {
    return this.commands.execute(new PingWebhook({ id, caller }));
  }

  @Post('deliveries/:deliveryId/retry')
  @UseGuards(noBody)
  @Route({
    summary: 'Send one delivery again',
    callers,
    status: 202,
    answer: Recovered,
    problems: ['not-found'],
  })
  retryDelivery(
    @Param('id') id: string,
    @Param('deliveryId') deliveryId: string,
    @Who() caller: Caller,
  ): Promise<Recovered> {
    return this.commands.execute(new Resend({ id, caller }, { deliveryId }));
  }

  @Post('recover')
  @Route({
    summary: 'Send again all that has failed since some time',
    callers,
    status: 202,
    answer: Recovered,
    problems: [...BAD_BODY, 'not-found'],
  })
  recoverDeliveries(
    @Param('id') id: string,
    @Body() { since }: Recovery,
    @Who() caller: Caller,
  ): Promise<Recovered> {
    return this.commands.execute(new Resend({ id, caller }, { since }));
  }
}

@Controller('v1/player-webhooks')
@ApiTags('Webhooks')
export class PlayerWebhooksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({
    summary: "List players' webhooks",
    callers: ['operator'],
    query: true,
    answer: PlayerWebhookPage,
    problems: ['forbidden'],
  })
  listPlayerWebhooks(@Query() query: PlayerWebhooksQuery): Promise<PlayerWebhookPage> {
    return this.queries.execute(new ListPlayerWebhooks(query));
  }

  @Post(':id/disable')
  @UseGuards(noBody)
  @Route({
    summary: "Pause a player's webhook",
    callers: ['operator'],
    status: 204,
    problems: ['forbidden', 'not-found'],
  })
  disablePlayerWebhook(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new StopPlayerWebhook(id, 'disable'));
  }

  @Delete(':id')
  @UseGuards(noBody)
  @Route({
    summary: "Delete a player's webhook",
    callers: ['operator'],
    status: 204,
    problems: ['forbidden', 'not-found'],
  })
  deletePlayerWebhook(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new StopPlayerWebhook(id, 'delete'));
  }
}
