import { Injectable } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, isOutage, type Statement } from '#database';
import { Background } from '#kernel';
import { TournamentWriter } from '../tournament-writer.js';

/**
 * Takes a suspended or erased player out of their tournaments, so that nobody waits for them. For an
 * erased one, it also cancels the tournaments that were waiting for them to start them.
 */
export class RemoveFromTournaments extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly isErased: boolean,
  ) {
    super();
  }
}

@CommandHandler(RemoveFromTournaments)
export class RemoveFromTournamentsHandler implements ICommandHandler<RemoveFromTournaments> {
  constructor(
    private readonly database: Database,
    private readonly writer: TournamentWriter,
  ) {}

  async execute({ playerId, isErased }: RemoveFromTournaments): Promise<void> {
    const { tournament, tournamentEntry } = this.database.prisma;
    const entries = await tournamentEntry.findMany({ where: { playerId, active: true } });
    const open = isErased
      ? await tournament.findMany({ where: { organiser: playerId, status: 'open' } })
      : [];
    // One tournament that fails must not keep the player in the others.
    const failures: unknown[] = [];
    const note = (error: unknown): void => {
      if (isOutage(error)) throw error;
      failures.push(error);
    };
    for (const { tournamentId } of entries)
      await this.writer
        .handleOwn(tournamentId, () => [{ type: 'withdraw', playerId, reason: 'removed' }])
        .catch(note);
    for (const { id } of open)
      await this.writer
        .handleOwn(id, ({ status }) => (status === 'open' ? [{ type: 'cancel' }] : []))
        .catch(note);
    if (failures.length > 0) throw failures[0];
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
