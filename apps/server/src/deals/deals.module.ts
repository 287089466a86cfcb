import { Module } from '@nestjs/common';
import { CommitToDealHandler } from './commit-to-deal.command.js';
import { DealsController } from './deals.controller.js';
import { Deals } from './deals.js';

@Module({
  controllers: [DealsController],
  providers: [Deals, CommitToDealHandler],
  exports: [Deals],
})
export class DealsModule {}
