import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { Rulebook } from '#match';
import { Background } from '../platform/background.js';
import { LOG, type Log } from '../platform/log.js';

/** Tells the operator at start-up of a game whose source has changed under its stored matches. */
@Injectable()
export class EditWatch implements OnApplicationBootstrap {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly matches: MatchLog,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    for (const { id, file } of this.rulebook.games)
      if (file !== undefined) void this.background.run('edits', () => this.check(id));
  }

  private async check(game: string): Promise<void> {
    const newest = await this.matches.newestStarted(game);
    if (!newest?.misfit) return;
    const { rulesVersion, file } = this.rulebook.of(newest.setup);
    this.log.warn(
      { game, rulesVersion, file },
      'This game was edited without a new rulesVersion. Matches that still replay go on, and any other is refused',
    );
  }
}
