import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database } from '#database';
import { DUE_MATCHES, graceMs, MatchLog } from '#event-store';
import { Background, DueWork } from '#kernel';
import { computersToMove, isOver, type Match, Rulebook, runsOutAt, secondsAllowed } from '#match';
import { Tokens } from '../../http/tokens.js';
import { OutageLog } from '../../platform/outage-log.js';
import { PlayComputerTurn } from '../computer/play-computer-turn.command.js';
import { UnstickMatch } from '../computer/unstick-match.command.js';
import { GiveTimeBack, RunOutClock } from './clock.commands.js';
import { Grace } from './grace.js';
import { Uptime } from './uptime.js';

const PAUSE_MS = 250;

/** Does what the database says is owed: computers' moves that a saga lost, timeouts, expiries. */
@Injectable()
export class DueMatches {
  constructor(
    private readonly log: MatchLog,
    private readonly rulebook: Rulebook,
    private readonly tokens: Tokens,
    private readonly grace: Grace,
    private readonly uptime: Uptime,
    private readonly commands: CommandBus,
    private readonly background: Background,
    private readonly outages: OutageLog,
    database: Database,
  ) {
    // Apart from the sweep, which a crowd of requests can hold up.
    background.job({ task: 'awake', everyMs: PAUSE_MS }, () => grace.noteAwake(Date.now()));
    new DueWork(database, DUE_MATCHES).schedule(background, {
      task: 'sweep',
      everyMs: PAUSE_MS,
      gatherMs: PAUSE_MS,
      atOnce: 100,
      before: () => this.probe(),
      // The append that follows, or else `postpone`, says when the match is next due.
      work: ({ id }) => this.settle(id).then(() => false),
    });
  }

  /** A lease can succeed where a move would not, so what a move asks of the database is tried first. */
  private async probe(): Promise<void> {
    await this.tokens.revokedAmong([]);
    await this.log.probe();
    this.grace.noteDatabaseUp(Date.now());
    this.outages.noteDatabaseUp();
    await this.uptime.noteInService();
  }

  private async settle(id: string): Promise<void> {
    const match = await this.log.findWithoutBoard(id);
    if (!match) return;
    if (match.stranded) return this.awaitRules(match);
    if ((await this.uptime.owedTo(match)) > 0) {
      await this.commands.execute(new GiveTimeBack(id));
      return;
    }

    const clock = runsOutAt(match);
    const end = clock && Math.max(clock, this.grace.endsAt(secondsAllowed(match.setup)));
    const computers = computersToMove(match);
    if (end !== null && end <= Date.now()) {
      await this.runOut(match);
    } else if (computers.length > 0) {
      for (const seat of computers) await this.commands.execute(new PlayComputerTurn(id, seat));
    } else {
      await this.log.postpone(match, end);
    }
  }

  /** Nobody can move without the rules, or while the log is replayed, so the clock waits. */
  private async awaitRules(match: Match): Promise<void> {
    const until = isOver(match) ? null : Date.now() + graceMs(secondsAllowed(match.setup));
    await this.log.postpone(match, until);
    void this.background.run('replay', async () => {
      const { stranded } = await this.log.replays.refit(match);
      if (stranded && until !== null) await this.uptime.noteStranded(match, until);
    });
  }

  /** Nobody loses on time for want of a move that works. Finding one can be slow, so it holds no place. */
  private async runOut({ id, setup }: Match): Promise<void> {
    if (this.rulebook.of(setup).file === undefined) {
      await this.commands.execute(new RunOutClock(id));
      return;
    }
    void this.background.run('settle', async () => {
      await this.commands.execute(new UnstickMatch(id));
      await this.commands.execute(new RunOutClock(id));
    });
  }
}
