import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, inTransaction, type Statement, type Transaction } from '#database';
import { type Folded, TournamentLog } from '#event-store';
import { Background, type Job } from '#kernel';
import { Rulebook } from '#match';
import { owedMatches, type TournamentCommand } from '#tournament';
import { TournamentChanged } from '../../bus/tournament-changed.js';
import { TournamentWriter } from '../tournament-writer.js';
import { DesertedMatches } from './deserted-matches.js';
import { MatchStarter } from './match-starter.js';
import { recordingsOf } from './results.js';

const POLL_MS = 1000;
const GATHER_MS = 100;

// Only the games that this server has loaded: another may have the rest.
const LEASE: Statement = {
  name: 'lease-tournaments',
  text: `
    UPDATE tournaments SET due_at = now() + interval '3 s'
    WHERE id = ANY (ARRAY(
      SELECT id FROM tournaments WHERE due_at <= now() AND game = ANY ($1)
      ORDER BY due_at LIMIT 20 FOR UPDATE SKIP LOCKED
    ))
    RETURNING id, due_at AS "dueAt"`,
};

interface Lease {
  readonly id: string;
  readonly dueAt: Date;
}

/**
 * Does what a tournament's own commit could not: it ends the matches of those who have left,
 * starts or gives up those that are missing, and records the results that the saga could not. The
 * row says what is due, so no crash loses it.
 */
@EventsHandler(TournamentChanged)
export class Steward implements IEventHandler<TournamentChanged> {
  private readonly tending: Job;

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly log: TournamentLog,
    private readonly writer: TournamentWriter,
    private readonly starter: MatchStarter,
    private readonly deserted: DesertedMatches,
    private readonly background: Background,
  ) {
    this.tending = background.job(
      { task: 'tournaments', everyMs: POLL_MS, gatherMs: GATHER_MS },
      () => this.tendAll(),
    );
  }

  handle(): void {
    void this.tending.wake();
  }

  private async tendAll(): Promise<void> {
    const games = this.rulebook.games.map(({ id }) => id);
    const due = await this.database.run<Lease>(LEASE, [games]);
    for (const lease of due) await this.background.run('tournaments', () => this.tend(lease));
    if (due.length > 0) this.handle();
  }

  private async tend({ id, dueAt }: Lease): Promise<void> {
    const folded = await inTransaction(this.database, (into) => this.catchUp(into, id));
    if (!folded) return;

    let allEnded = true;
    for (const owed of owedMatches(folded.state).filter(({ leavers }) => leavers.length > 0))
      if (!(await this.deserted.settle(folded.state, owed))) allEnded = false;
    if (!allEnded) return;
    // Whatever has fallen due meanwhile has changed the time.
    const where = { id, dueAt };
    await this.database.prisma.tournament.updateMany({ where, data: { dueAt: null } });
  }

  /** Gives the tournament as it was found. */
  private async catchUp(transaction: Transaction, id: string): Promise<Folded | null> {
    const locked = await this.log.lock(transaction, id);
    if (!locked) return null;
    const awaited = owedMatches(locked.state).map(({ matchId }) => matchId);
    const missed = await recordingsOf(transaction, awaited);
    const lost = (await this.starter.startOwed(transaction, locked.state)).map(
      ({ matchId }): TournamentCommand => ({
        type: 'record',
        matchId,
        outcome: { type: 'not-started' },
      }),
    );
    await this.writer.issue(transaction, id, () => [...missed, ...lost]);
    return locked;
  }
}
