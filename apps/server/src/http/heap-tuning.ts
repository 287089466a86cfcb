import { setFlagsFromString } from 'node:v8';
import { Inject, Injectable } from '@nestjs/common';
import { Background } from '#kernel';
import { type Log, LOG } from '../platform/log.js';
import { Watchers } from './watchers.js';

const MANY_WATCHES = 1000;

/**
 * On a large machine V8 lets the heap reach four times what is in use, and seldom compacts it. That
 * is fastest, but with thousands of streams it wastes half a gigabyte. So a server that comes to
 * hold many gives up some speed for a steady size, until it is restarted.
 */
@Injectable()
export class HeapTuning {
  constructor(watchers: Watchers, background: Background, @Inject(LOG) log: Log) {
    let isTuned = false;
    background.job({ task: 'heap', everyMs: 1000 }, () => {
      const streams = watchers.connections.size;
      if (isTuned || streams < MANY_WATCHES) return;
      setFlagsFromString('--optimize-for-size --heap-growing-percent=30');
      log.info({ streams }, 'Trading speed for memory, until a restart');
      isTuned = true;
    });
  }
}
