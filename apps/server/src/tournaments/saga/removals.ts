import { Injectable } from '@nestjs/common';
import { Database, inTransaction, type Statement } from '#database';
import { Background } from '#kernel';
import type { Tournament, TournamentCommand } from '#tournament';
import { TournamentWriter } from '../tournament-writer.js';

const PAUSE_MS = 1000;

const BARRED: Statement = {
  name: 'barred-entrants',
  text: `
    SELECT tournament_id AS "tournamentId", player_id AS "playerId"
    FROM tournament_entries JOIN players ON id = player_id
    WHERE active AND (suspended_at IS NOT NULL OR erased_at IS NOT NULL)`,
};

interface Entry {
  readonly tournamentId: string;
  readonly playerId: string;
}

/** Takes suspended and erased players out of their tournaments, so that nobody waits for them. */
@Injectable()
export class Removals {
  constructor(
    private readonly database: Database,
    private readonly writer: TournamentWriter,
    private readonly background: Background,
  ) {
    background.job({ task: 'removals', everyMs: PAUSE_MS }, async () => {
      for (const entry of await database.run<Entry>(BARRED, []))
        await background.run('removals', () => this.remove(entry));
    });
  }

  /** For an erasure. It also cancels the tournaments that were waiting for the player to start them. */
  async release(playerId: string): Promise<boolean> {
    const { tournament, tournamentEntry } = this.database.prisma;
    for (const entry of await tournamentEntry.findMany({ where: { playerId, active: true } }))
      await this.remove(entry);
    const open = await tournament.findMany({ where: { organiser: playerId, status: 'open' } });
    for (const { id } of open)
      await this.issue(id, ({ status }) => (status === 'open' ? [{ type: 'cancel' }] : []));
    return true;
  }

  private remove({ tournamentId, playerId }: Entry): Promise<void> {
    return this.issue(tournamentId, () => [{ type: 'withdraw', playerId, reason: 'removed' }]);
  }

  private issue(id: string, commands: (state: Tournament) => TournamentCommand[]): Promise<void> {
    return inTransaction(this.database, (into) => this.writer.issue(into, id, commands));
  }
}
