import { Module } from '@nestjs/common';
import { CallersModule } from '../callers/callers.module.js';
import { HeapThrift } from './heap-thrift.js';
import { PlayerWaits } from './player-waits.js';
import { Relay } from './relay.js';
import { WatchPoll } from './watch-poll.js';
import { Watchers } from './watchers.js';

@Module({
  imports: [CallersModule],
  providers: [PlayerWaits, HeapThrift, Watchers, Relay, WatchPoll],
  exports: [PlayerWaits, Watchers],
})
export class LiveModule {}
