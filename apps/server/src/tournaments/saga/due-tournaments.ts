import { Injectable } from '@nestjs/common';
import { CommandBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Background, type DueTable, DueWork, type Job } from '#kernel';
import { isRefusal, Rulebook } from '#match';
import { owedMatches } from '#tournament';
import { TournamentChanged } from '../../platform/bus-events.js';
import { EndDesertedMatch } from './end-deserted-match.command.js';
import { RecordResults } from './record-results.command.js';
import { RemoveFromTournaments } from './remove-player.command.js';
import { StartOwedMatches } from './start-owed-matches.command.js';

// Only the games that this server has loaded: another may have the rest.
const DUE: DueTable = {
  table: 'tournaments',
  dueAt: 'due_at',
  leaseMs: 3000,
  where: 'game = ANY ($5)',
};

/** Sends the commands for what a tournament's own commit could not do, and has marked as due. */
@EventsHandler(TournamentChanged)
export class DueTournaments implements IEventHandler<TournamentChanged> {
  private readonly job: Job;

  constructor(
    private readonly commands: CommandBus,
    database: Database,
    rulebook: Rulebook,
    background: Background,
  ) {
    this.job = new DueWork(database, DUE).schedule(background, {
      task: 'tournaments',
      everyMs: 1000,
      gatherMs: 100,
      atOnce: 3,
      filter: rulebook.games.map(({ id }) => id),
      work: ({ id }) => this.settle(id),
    });
  }

  handle(): void {
    void this.job.wake();
  }

  private async settle(id: string): Promise<boolean> {
    await this.commands.execute(new RecordResults(id));
    const folded = await this.commands.execute(new StartOwedMatches(id));
    if (isRefusal(folded)) return false;
    let allEnded = true;
    for (const owed of owedMatches(folded.state).filter(({ leavers }) => leavers.length > 0))
      if (!(await this.commands.execute(new EndDesertedMatch(folded.state, owed))))
        allEnded = false;
    return allEnded;
  }
}

const BARRED: Statement = {
  name: 'barred-entrants',
  text: `
    SELECT DISTINCT id FROM tournament_entries JOIN players ON id = player_id
    WHERE active AND (suspended_at IS NOT NULL OR erased_at IS NOT NULL)`,
};

/** Finds the suspended and erased players who are still in a tournament. */
@Injectable()
export class BarredEntrants {
  constructor(database: Database, commands: CommandBus, background: Background) {
    background.job({ task: 'removals', everyMs: 1000 }, async () => {
      for (const { id } of await database.run<{ id: string }>(BARRED, []))
        await background.run('removals', () =>
          commands.execute(new RemoveFromTournaments(id, false)),
        );
    });
  }
}
