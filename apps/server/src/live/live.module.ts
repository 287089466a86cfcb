import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { EventStreams } from './event-streams.js';
import { HeapThrift } from './heap-thrift.js';
import { Relay } from './relay.js';
import { StreamController } from './stream.controller.js';
import { WatchPoll } from './watch-poll.js';
import { Watchers } from './watchers.js';

@Module({
  imports: [CallersModule],
  controllers: [StreamController],
  providers: [HeapThrift, Watchers, EventStreams, Relay, WatchPoll],
  exports: [Watchers],
})
export class LiveModule {}
