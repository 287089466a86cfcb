import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Database, type Statement } from '#database';
import { MatchLog } from '#event-store';
import { Tokens } from '../callers/tokens.js';
import { Watchers } from '../live/watchers.js';
import { mayRead } from '../matches/access.js';
import { Background } from '../platform/background.js';
import { PlayerNames } from '../players/player-names.js';

const PAUSE_MS = 250;
/** A change is stamped before it commits, and may race with a read, so it is found for a while. */
const OVERLAP_MS = 6000;

const CHANGES: Statement = {
  name: 'recent-changes',
  text: `
    SELECT
      ARRAY(SELECT id::text FROM players WHERE changed_at > now() - $1::interval) AS players,
      ARRAY(SELECT match_id::text FROM hidden_matches WHERE hidden_at > now() - $1::interval) AS matches`,
};

/** Applies what any server has changed to what this one holds: names, streams and waits. */
@Injectable()
export class ChangePoll implements OnApplicationBootstrap {
  private caughtUpAt = performance.now();

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly names: PlayerNames,
    private readonly tokens: Tokens,
    private readonly watchers: Watchers,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('changes', PAUSE_MS, () => this.poll());
  }

  private async poll(): Promise<void> {
    const start = performance.now();
    const span = `${Math.ceil(start - this.caughtUpAt) + OVERLAP_MS} ms`;
    const [changed] = await this.database.run<Record<'players' | 'matches', string[]>>(CHANGES, [
      span,
    ]);
    if (changed?.players.length) await this.recheckPlayers(new Set(changed.players));
    if (changed?.matches.length) await this.recheckMatches(new Set(changed.matches));
    this.caughtUpAt = start;
  }

  private async recheckPlayers(ids: Set<string>): Promise<void> {
    for (const id of ids) this.names.forget(id);
    const theirs = this.watchers.all().flatMap((watch) => {
      const { caller } = watch;
      return caller.type === 'player' && ids.has(caller.id)
        ? { watch, hash: caller.tokenHash }
        : [];
    });
    if (theirs.length === 0) return;
    const revoked = await this.tokens.revokedAmong(theirs.map(({ hash }) => hash));
    for (const { watch, hash } of theirs) if (revoked.has(hash)) watch.end();
  }

  private async recheckMatches(ids: Set<string>): Promise<void> {
    const watches = this.watchers.all().filter(({ matchId }) => ids.has(matchId ?? ''));
    for (const id of new Set(watches.flatMap(({ matchId }) => matchId ?? []))) {
      const match = await this.log.findWithoutBoard(id);
      for (const watch of watches)
        if (watch.matchId === match?.id && !mayRead(match, watch.caller)) watch.end();
    }
  }
}
