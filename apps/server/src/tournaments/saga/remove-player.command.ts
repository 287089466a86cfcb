import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, isOutage } from '#database';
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
