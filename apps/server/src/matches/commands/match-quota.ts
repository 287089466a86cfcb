import { Inject, Injectable } from '@nestjs/common';
import { Database, type Statement } from '#database';
import type { Caller } from '../../callers/caller.js';
import { Problem } from '../../http/problem.js';
import { SETTINGS, type Settings } from '../../settings.js';

const MOST_UNFINISHED = 1000;

// Invitations that others have sent do not count, or anyone could use up a player's quota.
const UNFINISHED: Statement = {
  name: 'unfinished',
  text: `
    SELECT ((SELECT count(*) FROM matches WHERE player0 = $1 AND status IN ('waiting', 'playing'))
      + (SELECT count(*) FROM matches WHERE player1 = $1 AND status = 'playing'))::integer AS count`,
};

/** Bounds a player's unfinished matches. Requests that race can pass it by a few. */
@Injectable()
export class MatchQuota {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Why the caller may not enter another match, or null if it may. */
  async refusalFor(caller: Caller): Promise<Problem | null> {
    if (caller.type !== 'player' || this.settings.GEMFALL_RATE_LIMIT === 0) return null;
    const [row] = await this.database.run<{ count: number }>(UNFINISHED, [caller.id]);
    if ((row?.count ?? 0) < MOST_UNFINISHED) return null;
    const detail = `You have ${MOST_UNFINISHED} unfinished matches. Finish, resign or cancel one first.`;
    return new Problem('rate-limited', detail, { retryAfterSeconds: 60 });
  }
}
