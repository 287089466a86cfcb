import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { HeapTuning } from './heap-thrift.js';
import { Relay } from './relay.js';
import { Watchers } from './watchers.js';

@Module({
  imports: [CallersModule],
  providers: [HeapTuning, Watchers, Relay],
  exports: [Watchers],
})
export class LiveModule {}
