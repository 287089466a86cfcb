import { Controller, Delete, Get, Param, Post, Query, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../callers/route.js';
import { noBody } from '../../http/nothing-unread.guards.js';
import { ListPlayerWebhooks } from './list-player-webhooks.query.js';
import { PlayerWebhookPage, PlayerWebhooksQuery } from './player-webhook.dto.js';
import { StopPlayerWebhook } from './stop-player-webhook.command.js';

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
