import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { DueMatches, MatchLog } from '#event-store';
import { computersToMove, runsOutAt } from '#match';
import { PlayComputerTurn } from '../computer/play-computer-turn.command.js';
import { Background } from '../platform/background.js';
import { Grace } from './grace.js';
import { RunOutClock } from './run-out-clock.command.js';

const PAUSE_MS = 250;
/** Work that fails, or whose server dies, falls due again after this long. */
const LEASE_MS = 5000;
const MOST_AT_ONCE = 100;

/** Does what the database says is owed: computers' moves that a saga lost, timeouts, expiries. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap {
  private readonly grace = new Grace();
  private underWay = 0;

  constructor(
    private readonly due: DueMatches,
    private readonly log: MatchLog,
    private readonly commands: CommandBus,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('sweep', PAUSE_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const now = Date.now();
    const ids = await this.due
      .lease(now, now + LEASE_MS, MOST_AT_ONCE - this.underWay)
      .catch((error: unknown) => {
        this.grace.noteDown();
        throw error;
      });
    this.grace.noteUp(Date.now());
    this.background.noteDatabaseUp();

    // Not awaited: a match that is slow, or fails, must not hold up the others.
    for (const id of ids) {
      this.underWay++;
      void this.background.run('settle', () => this.settle(id)).then(() => this.underWay--);
    }
  }

  private async settle(id: string): Promise<void> {
    const match = await this.log.find(id);
    if (!match) return;

    const clock = runsOutAt(match);
    const end = clock === null ? null : Math.max(clock, this.grace.endsAt(match.setup.turnSeconds));
    const computers = computersToMove(match);
    if (end !== null && end <= Date.now()) {
      await this.commands.execute(new RunOutClock(id));
    } else if (computers.length > 0) {
      for (const seat of computers) await this.commands.execute(new PlayComputerTurn(match, seat));
    } else {
      await this.due.postpone(match, end);
    }
  }
}
