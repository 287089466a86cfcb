import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { Tokens } from '../callers/tokens.js';
import { Background } from '../platform/background.js';
import { Watchers } from './watchers.js';

const PAUSE_MS = 2000;

/** Wakes the watches whose notification was lost, and ends those whose token has been replaced. */
@Injectable()
export class WatchPoll implements OnApplicationBootstrap {
  constructor(
    private readonly watchers: Watchers,
    private readonly log: MatchLog,
    private readonly tokens: Tokens,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('poll', PAUSE_MS, () => this.poll());
  }

  private async poll(): Promise<void> {
    const watches = this.watchers.all();
    if (watches.length === 0) return;

    const ids = new Set(watches.flatMap(({ matchId }) => matchId ?? []));
    for (const { id, version } of await this.log.versions([...ids]))
      this.watchers.notify(id, version);

    const hashes = watches.flatMap(({ caller }) =>
      caller.type === 'player' ? caller.tokenHash : [],
    );
    const held = await this.tokens.holdersOf([...new Set(hashes)]);
    for (const watch of watches) {
      if (watch.caller.type === 'player' && !held.has(watch.caller.tokenHash)) watch.end();
    }
  }
}
