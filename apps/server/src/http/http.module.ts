import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { CallerGuard, RateLimits } from './caller.guard.js';
import { HealthController, MetricsController } from './monitoring.controller.js';
import { ProblemFilter } from './problem.filter.js';
import { Tokens } from './tokens.js';
import { Watchers } from './watchers.js';

/** What every route stands on: who is calling, what they may hold open, and how they are refused. */
@Global()
@Module({
  controllers: [HealthController, MetricsController],
  providers: [
    Tokens,
    RateLimits,
    { provide: APP_GUARD, useClass: CallerGuard },
    ProblemFilter,
    Watchers,
  ],
  exports: [Tokens, RateLimits, ProblemFilter, Watchers],
})
export class HttpModule {}
