import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { MatchLog } from '#event-store';
import { Background } from '#kernel';
import { Tokens } from '../http/tokens.js';
import { type Watch, Watchers } from '../http/watchers.js';
import { PlayerNames } from '../players/player-names.js';
import { mayRead } from './access.js';

const EVERY_MS = 250;
/** How often every watch is held against the database. */
const PASS_MS = 2000;
/** Moves get their turn between slices. Ten thousand watches at once would hold them all up. */
const SLICE = 500;
/** A change is stamped before it commits, and may race with a read, so it is found for a while. */
const OVERLAP_MS = 6000;

const CHANGES: Statement = {
  name: 'recent-changes',
  text: `
    SELECT ARRAY(SELECT id::text FROM players WHERE changed_at > now() - $1::interval) AS players,
      ARRAY(SELECT match_id::text FROM hidden_matches WHERE hidden_at > now() - $1::interval) AS matches`,
};

/**
 * Brings what this server holds in line with the database, where no notice has: a changed name, a
 * replaced token, a hidden match, a lost notification, a restored log.
 */
@Injectable()
export class CatchUpPoll {
  private caughtUpAt = performance.now();
  private passBeganAt = -Infinity;
  /** What is left of the pass that is under way. */
  private unchecked: Watch[] = [];

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly names: PlayerNames,
    private readonly tokens: Tokens,
    private readonly watchers: Watchers,
    background: Background,
  ) {
    background.job({ task: 'poll', everyMs: EVERY_MS }, async () => {
      await this.applyRecentChanges();
      await this.continuePass();
    });
  }

  private async applyRecentChanges(): Promise<void> {
    const start = performance.now();
    const span = `${Math.ceil(start - this.caughtUpAt) + OVERLAP_MS} ms`;
    const [changed] = await this.database.run<Record<'players' | 'matches', string[]>>(CHANGES, [
      span,
    ]);
    const [players, matches] = [new Set(changed?.players), new Set(changed?.matches)];
    for (const id of players) this.names.forget(id);
    const watches = players.size + matches.size > 0 ? this.watchers.all() : [];
    await this.checkTokens(watches.filter(({ caller }) => players.has(caller.id)));
    await this.checkAccess(watches.filter(({ matchId }) => matches.has(matchId ?? '')));
    this.caughtUpAt = start;
  }

  /** A long pass is spread over several runs, so that it does not delay the recent changes. */
  private async continuePass(): Promise<void> {
    const start = performance.now();
    if (this.unchecked.length === 0 && start - this.passBeganAt >= PASS_MS) {
      this.unchecked = this.watchers.all();
      this.passBeganAt = start;
    }
    while (this.unchecked.length > 0 && performance.now() - start < EVERY_MS) {
      const slice = this.unchecked.splice(-SLICE);
      await this.checkVersions(slice);
      // A socket's own watch stands for all those that it carries.
      await this.checkTokens(slice.filter((watch) => this.watchers.connections.watches.has(watch)));
    }
  }

  private async checkVersions(watches: readonly Watch[]): Promise<void> {
    const following = watches.filter(({ matchId }) => matchId !== null);
    // Noted before the question, so that a move in between is not taken for a step back.
    const known = following.map(({ matchId, position }) => ({
      id: matchId ?? '',
      version: position,
    }));
    for (const { place, version } of await this.log.versionsUnlike(known)) {
      if (version < (known[place]?.version ?? 0)) following[place]?.end();
      else following[place]?.advance(version);
    }
  }

  private async checkTokens(watches: readonly Watch[]): Promise<void> {
    const hashes = watches.flatMap(({ caller }) =>
      caller.type === 'player' ? caller.tokenHash : [],
    );
    if (hashes.length === 0) return;
    const revoked = await this.tokens.revokedAmong([...new Set(hashes)]);
    for (const watch of watches)
      if (watch.caller.type === 'player' && revoked.has(watch.caller.tokenHash)) watch.end();
  }

  private async checkAccess(watches: readonly Watch[]): Promise<void> {
    for (const id of new Set(watches.flatMap(({ matchId }) => matchId ?? []))) {
      const match = await this.log.findWithoutBoard(id);
      for (const watch of watches)
        if (watch.matchId === match?.id && !mayRead(match, watch.caller)) watch.end();
    }
  }
}
