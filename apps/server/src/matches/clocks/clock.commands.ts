import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Action, type Match, type Refusal, runsOutAt } from '#match';
import { type MatchCommand, MatchWriter } from '../match-writer.js';

/** Records a timeout or an expiry, unless somebody has acted in the meantime. */
export class RunOutClock extends Command<Match | Refusal> implements MatchCommand {
  constructor(readonly matchId: string) {
    super();
  }

  actionOn(match: Match): Action | null {
    return (runsOutAt(match) ?? Infinity) <= Date.now() ? { type: 'run-out' } : null;
  }
}

@CommandHandler(RunOutClock)
export class RunOutClockHandler implements ICommandHandler<RunOutClock> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: RunOutClock): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}

/** Logs what an outage has taken from a match's banks, without waiting for its next command to. */
export class GiveTimeBack extends Command<Match | Refusal> implements MatchCommand {
  constructor(readonly matchId: string) {
    super();
  }

  /** `MatchWriter` gives time back before any action, so this one needs none of its own. */
  actionOn(): null {
    return null;
  }
}

@CommandHandler(GiveTimeBack)
export class GiveTimeBackHandler implements ICommandHandler<GiveTimeBack> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: GiveTimeBack): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}
