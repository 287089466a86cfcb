import { Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, isOutage } from '#database';
import type { Reactor } from '#kernel';
import type { LoggedEvent } from '#match';
import { Subscriptions } from '../../feed/subscriptions.js';
import { type Log, LOG } from '../../platform/log.js';
import { LAST_EVENTS, RecordResults } from './record-results.command.js';

/**
 * Turns the end of a match into a command on its tournament. It reads the feed and not the bus, so no
 * crash loses a result.
 */
@Injectable()
export class ResultsReactor implements Reactor<LoggedEvent> {
  readonly name = 'tournaments';
  readonly types = LAST_EVENTS;

  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
    @Inject(LOG) private readonly log: Log,
    subscriptions: Subscriptions,
  ) {
    subscriptions.add(this);
  }

  async react(endings: readonly LoggedEvent[]): Promise<void> {
    const links = await this.database.prisma.tournamentMatch.findMany({
      where: { matchId: { in: endings.map(({ matchId }) => matchId) } },
    });
    for (const id of new Set(links.map(({ tournamentId }) => tournamentId)))
      await this.commands
        .execute(new RecordResults(id))
        .catch((error: unknown) => this.putOff(id, error));
  }

  /** A tournament that fails is marked as due, so that the checkpoint can move on for the others. */
  private async putOff(id: string, err: unknown): Promise<void> {
    if (isOutage(err)) throw err;
    this.log.error({ err, tournamentId: id }, "A tournament's results could not be recorded");
    await this.database.prisma.tournament.update({ where: { id }, data: { dueAt: new Date() } });
  }
}
