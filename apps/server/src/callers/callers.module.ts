import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { CallerGuard } from './caller.guard.js';
import { RateLimits } from './rate-limits.js';
import { Tokens } from './tokens.js';

@Module({
  providers: [Tokens, RateLimits, { provide: APP_GUARD, useClass: CallerGuard }],
  exports: [Tokens, RateLimits],
})
export class CallersModule {}
