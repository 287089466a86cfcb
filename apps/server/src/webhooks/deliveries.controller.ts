import { Body, Controller, Get, Param, Post, Query, UseGuards } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, TOKEN_HOLDERS as callers, Who } from '../callers/caller.js';
import { BAD_BODY, Route } from '../callers/route.js';
import { noBody } from '../http/nothing-unread.guards.js';
import { PingWebhook } from './commands/ping-webhook.command.js';
import { Resend } from './commands/resend.command.js';
import { ListDeliveries } from './queries/list-deliveries.query.js';
import { DeliveriesQuery, Delivery, DeliveryPage, Recovered, Recovery } from './webhook.dto.js';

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
