import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, isOutage } from '#database';
import type { FeedProjection } from '#event-store';
import type { LoggedEvent } from '#match';
import { FeedProjections } from '../../feed/feed-projections.js';
import { type Log, LOG } from '../../platform/log.js';
import { ENDINGS, RecordResults } from './record-results.command.js';

/**
 * Turns the end of a match into a command on its tournament. It reads the feed, not the bus, and
 * its checkpoint moves only afterwards, so no crash loses a result. One that is read again is no
 * longer awaited, and does nothing.
 */
@Injectable()
export class ResultsSaga implements FeedProjection, OnApplicationBootstrap {
  readonly name = 'tournaments';
  readonly types = ENDINGS;

  constructor(
    private readonly database: Database,
    private readonly projections: FeedProjections,
    private readonly commands: CommandBus,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.projections.run(this);
  }

  /** Each tournament commits by itself: a batch may end more rounds than one commit has time for. */
  async prepare(endings: readonly LoggedEvent[]): Promise<void> {
    const links = await this.database.prisma.tournamentMatch.findMany({
      where: { matchId: { in: endings.map(({ matchId }) => matchId) } },
    });
    for (const id of new Set(links.map(({ tournamentId }) => tournamentId))) await this.record(id);
  }

  /** It has no table of its own. */
  apply(): Promise<void> {
    return Promise.resolve();
  }

  /** A log is never taken back. */
  reset(): Promise<void> {
    return Promise.resolve();
  }

  /** A tournament that fails is left to the steward, so that it holds up no other. */
  private async record(id: string): Promise<void> {
    try {
      await this.commands.execute(new RecordResults(id));
    } catch (err) {
      if (isOutage(err)) throw err;
      this.log.error({ err, tournamentId: id }, "A tournament's results could not be recorded");
      await this.database.prisma.tournament.update({ where: { id }, data: { dueAt: new Date() } });
    }
  }
}
