import type { ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../callers/caller.js';
import { Tokens } from '../callers/tokens.js';
import { Watchers } from './watchers.js';

/** A wake-up from another server can be lost, so a wait reads again this often without one. */
const RECHECK_MS = 5000;

interface Wait<T> {
  readonly seconds: number | undefined;
  /** The id whose news wakes the wait. The default is the caller's. */
  readonly topic?: string;
  /** For an answer that changes with no wake-up. */
  readonly recheckMs?: number;
  readonly read: () => Promise<T>;
  readonly until: (answer: T) => boolean;
}

/** `?wait=` for what is not one match's next step: a seek, their turns, a rating, a tournament. */
@Injectable()
export class PlayerWaits {
  constructor(
    private readonly watchers: Watchers,
    private readonly tokens: Tokens,
  ) {}

  /** The first answer that is worth giving, or else the one that stands when time is up. */
  async hold<T>(caller: Caller, response: ServerResponse, wait: Wait<T>): Promise<T> {
    const { seconds = 0, topic = caller.id, recheckMs = RECHECK_MS, read, until } = wait;
    if (seconds === 0) return read();
    const end = Date.now() + seconds * 1000;
    const watch = this.watchers.open(caller, response);
    watch.followTopic(topic);
    for (;;) {
      const heard = watch.latestVersion;
      const isLast = watch.ended || Date.now() >= end;
      const answer = await read();
      if (isLast || until(answer)) return answer;
      await watch.changeAfter(heard, Math.max(0, Math.min(end - Date.now(), recheckMs)));
      // Before the read, which would tell an erased player only that their seek is gone.
      await this.tokens.confirm(caller);
    }
  }
}
