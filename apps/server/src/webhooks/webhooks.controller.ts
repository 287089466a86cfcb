import { Body, Controller, Delete, Get, Param, Patch, Post, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels, ApiTags } from '@nestjs/swagger';
import { type Caller, TOKEN_HOLDERS as callers, Who } from '../callers/caller.js';
import { BAD_BODY, Route } from '../callers/route.js';
import { noBody } from '../http/nothing-unread.guards.js';
import { ChangeWebhook } from './commands/change-webhook.command.js';
import { CreateWebhook } from './commands/create-webhook.command.js';
import { DeleteWebhook } from './commands/delete-webhook.command.js';
import { RotateSecret } from './commands/rotate-secret.command.js';
import { ListWebhooks } from './queries/list-webhooks.query.js';
import { ReadWebhook } from './queries/read-webhook.query.js';
import {
  NewWebhook,
  Webhook,
  WebhookBody,
  WebhookChanges,
  WebhookList,
  WebhookWithSecret,
} from './webhook.dto.js';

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
