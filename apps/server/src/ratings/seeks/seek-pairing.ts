import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Background, type Job } from '#kernel';
import { NEWCOMER } from '#ratings';
import { OfferedGames } from '../../platform/offered-games.js';
import { PairSeeks } from './pair-seeks.command.js';
import { type Candidate, groupsAmong } from './groups.js';
import { FRESH, UNREAD } from './seek-rows.js';

const PAUSE_MS = 1000;

// Only the games that this server has loaded: another may have the rest. A seek of a game that has
// been turned off expires, or its owner would wait for ever.
const WAITING: Statement = {
  name: 'waiting-seeks',
  text: `
    WITH expired AS (
      UPDATE seeks SET status = 'expired' WHERE id = ANY (ARRAY(
        SELECT id FROM seeks WHERE status = 'waiting' AND (${UNREAD} OR game = ANY ($3))
        FOR UPDATE SKIP LOCKED
      ))
    )
    SELECT seeks.id, seeks.game, seats, coalesce(clock, turn_seconds::text) AS timing,
      coalesce(rating, $2) AS rating,
      greatest(extract(epoch FROM now() - seeks.created_at), 0)::float8 AS "waitedSeconds"
    FROM seeks
    JOIN players ON players.id = owner AND suspended_at IS NULL AND erased_at IS NULL
    LEFT JOIN ratings ON player_id = owner AND ratings.game = seeks.game
    WHERE status = 'waiting' AND ${FRESH} AND seeks.game = ANY ($1)`,
};

/** Looks for pairs after each new seek, and every second as windows widen. Every server has one. */
@Injectable()
export class SeekPairing {
  private readonly rounds: Job;

  constructor(
    private readonly database: Database,
    private readonly offered: OfferedGames,
    private readonly commands: CommandBus,
    private readonly background: Background,
  ) {
    this.rounds = background.job({ task: 'pair', everyMs: PAUSE_MS }, () => this.pairAll());
  }

  /** A round that begins after this call. One runs at a time, and all who ask meanwhile share the next. */
  round(): Promise<void> {
    return this.rounds.wake();
  }

  private async pairAll(): Promise<void> {
    const values = [this.offered.ids, NEWCOMER.rating, this.offered.off];
    const waiting = await this.database.run<Candidate>(WAITING, values);
    // Each group stands alone, so that a fault in one game's code holds up no other.
    for (const { game, seeks } of groupsAmong(waiting)) {
      const ids = seeks.map(({ id }) => id);
      await this.background.run('pair', () => this.commands.execute(new PairSeeks(game, ids)));
    }
  }
}
