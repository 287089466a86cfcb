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
