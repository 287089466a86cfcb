import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { Tokens } from '../callers/tokens.js';
import { Background } from '../platform/background.js';
import type { Watch } from './watch.js';
import { Watchers } from './watchers.js';

const PAUSE_MS = 2000;
/** Moves get their turn between slices. Ten thousand watches at once would hold them all up. */
const SLICE = 500;

/** Tells watches what no notification did: a lost wake-up, a restored log, a replaced token. */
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
    for (let start = 0; start < watches.length; start += SLICE) {
      const slice = watches.slice(start, start + SLICE);
      await this.checkVersions(slice);
      await this.checkTokens(slice);
    }
  }

  private async checkVersions(watches: readonly Watch[]): Promise<void> {
    // Noted before the question, so that a move in between is not taken for a step back.
    const known = watches.flatMap((watch) =>
      watch.matchId === null ? [] : { watch, id: watch.matchId, reached: watch.latestVersion },
    );
    const rows = await this.log.versions([...new Set(known.map(({ id }) => id))]);
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const { watch, id, reached } of known) {
      const version = versions.get(id) ?? 0;
      if (version < reached) watch.end();
      else watch.notify(version);
    }
  }

  private async checkTokens(watches: readonly Watch[]): Promise<void> {
    const hashes = watches.flatMap(({ caller }) =>
      caller.type === 'player' ? caller.tokenHash : [],
    );
    const revoked = await this.tokens.revokedAmong([...new Set(hashes)]);
    for (const watch of watches) {
      if (watch.caller.type === 'player' && revoked.has(watch.caller.tokenHash)) watch.end();
    }
  }
}
