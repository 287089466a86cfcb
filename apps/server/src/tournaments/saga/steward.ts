import { CommandBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Background, type Job } from '#kernel';
import { isRefusal, Rulebook } from '#match';
import { owedMatches } from '#tournament';
import { TournamentChanged } from '../../bus/tournament-changed.js';
import { EndDesertedMatch } from './end-deserted-match.command.js';
import { RecordResults } from './record-results.command.js';
import { StartOwedMatches } from './start-owed-matches.command.js';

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
    private readonly commands: CommandBus,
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
    await this.commands.execute(new RecordResults(id));
    const folded = await this.commands.execute(new StartOwedMatches(id));
    if (isRefusal(folded)) return;
    let allEnded = true;
    for (const owed of owedMatches(folded.state).filter(({ leavers }) => leavers.length > 0))
      if (!(await this.commands.execute(new EndDesertedMatch(folded.state, owed))))
        allEnded = false;
    if (!allEnded) return;
    // Whatever has fallen due meanwhile has changed the time.
    const where = { id, dueAt };
    await this.database.prisma.tournament.updateMany({ where, data: { dueAt: null } });
  }
}
