import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { DueMatches, graceMs, MatchLog } from '#event-store';
import { computersToMove, isOver, Rulebook, runsOutAt } from '#match';
import { Tokens } from '../callers/tokens.js';
import { PlayComputerTurn } from '../computer/play-computer-turn.command.js';
import { Background } from '../platform/background.js';
import { OutageLog } from '../platform/outage-log.js';
import { Grace } from './grace.js';
import { RunOutClock } from './run-out-clock.command.js';

const PAUSE_MS = 250;
/** Work that fails, or whose server dies, falls due again after this long. */
const LEASE_MS = 5000;
const MOST_AT_ONCE = 100;

/** Does what the database says is owed: computers' moves that a saga lost, timeouts, expiries. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap {
  private underWay = 0;

  constructor(
    private readonly due: DueMatches,
    private readonly log: MatchLog,
    private readonly rulebook: Rulebook,
    private readonly tokens: Tokens,
    private readonly grace: Grace,
    private readonly commands: CommandBus,
    private readonly background: Background,
    private readonly outages: OutageLog,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('sweep', PAUSE_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const leased = await this.lease().catch((error: unknown) => {
      this.grace.noteDown();
      throw error;
    });
    this.grace.noteUp(Date.now());
    this.outages.noteDatabaseUp();

    // Settling a refused match writes its grace into its due time, which every server goes by.
    const refused = this.grace.takeRefused(MOST_AT_ONCE - this.underWay - leased.length);
    // Not awaited: a match that is slow, or fails, must not hold up the others.
    for (const id of new Set([...leased, ...refused])) {
      this.underWay++;
      void this.background.run('settle', () => this.settle(id)).then(() => this.underWay--);
    }
  }

  /** A lease can succeed where a move would not, so a move's token check and append are tried first. */
  private async lease(): Promise<string[]> {
    await this.tokens.revokedAmong([]);
    await this.log.probe();
    const now = Date.now();
    return this.due.lease(now, now + LEASE_MS, MOST_AT_ONCE - this.underWay);
  }

  private async settle(id: string): Promise<void> {
    const match = await this.log.find(id);
    if (!match) return;
    // Nobody can move without the rules, so the clock waits for them.
    if (!this.rulebook.playable(match))
      return this.due.postpone(
        match,
        isOver(match) ? null : Date.now() + graceMs(match.setup.turnSeconds),
      );

    const clock = runsOutAt(match);
    const end =
      clock === null ? null : Math.max(clock, this.grace.endsAt(id, match.setup.turnSeconds));
    const computers = computersToMove(match);
    if (end !== null && end <= Date.now()) {
      await this.commands.execute(new RunOutClock(id));
    } else if (computers.length > 0) {
      for (const seat of computers) await this.commands.execute(new PlayComputerTurn(id, seat));
    } else {
      await this.due.postpone(match, end);
    }
  }
}
