import { Module } from '@nestjs/common';
import { PlayersModule } from '../../players/players.module.js';
import { CommitToDealHandler } from './commit-to-deal.command.js';
import { DealsController } from './deals.controller.js';
import { Deals } from './deals.js';

@Module({
  imports: [PlayersModule],
  controllers: [DealsController],
  providers: [Deals, CommitToDealHandler],
  exports: [Deals],
})
export class DealsModule {}
