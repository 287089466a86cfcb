import { Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Player, Who } from '../http/caller.js';
import { Route } from '../http/route.js';
import { ActionBody } from './action-body.js';
import { CommitToDeal, Deal } from './deals.js';
import { MATCH_TERMS } from './requests.dto.js';

@Controller('v1/deals')
@ApiTags('Matches')
export class DealsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @ActionBody(MATCH_TERMS)
  @Route({
    summary: 'Have the server commit to a seed, before you send your entropy',
    callers: ['player'],
    status: 201,
    answer: Deal,
  })
  createDeal(@Who() player: Player): Promise<Deal> {
    return this.commands.execute(new CommitToDeal(player));
  }
}
