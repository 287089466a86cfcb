import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { CallerGuard } from './caller.guard.js';
import { Tokens } from './tokens.js';

@Module({ providers: [Tokens, { provide: APP_GUARD, useClass: CallerGuard }], exports: [Tokens] })
export class CallersModule {}
