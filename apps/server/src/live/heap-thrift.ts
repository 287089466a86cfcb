import { setFlagsFromString } from 'node:v8';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { LOG, type Log } from '../platform/log.js';
import { Watchers } from './watchers.js';

const MANY_WATCHES = 1000;

/**
 * On a large machine V8 lets the heap reach four times what is in use, and seldom compacts it. That
 * is fastest, but with thousands of streams it wastes half a gigabyte. So a server that comes to
 * hold many gives up some speed for a steady size, until it is restarted.
 */
@Injectable()
export class HeapThrift implements OnApplicationBootstrap {
  constructor(
    private readonly watchers: Watchers,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const check = setInterval(() => {
      if (this.watchers.count < MANY_WATCHES) return;
      setFlagsFromString('--optimize-for-size --heap-growing-percent=30');
      this.log.info({ streams: this.watchers.count }, 'Trading speed for memory, until a restart');
      clearInterval(check);
    }, 1000);
    this.background.stopping.addEventListener('abort', () => clearInterval(check));
  }
}
