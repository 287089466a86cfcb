import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Match, runsOutAt } from '#match';
import { MatchWriter } from '../matches/match-writer.js';

/** Records a timeout or an expiry, unless somebody has acted in the meantime. */
export class RunOutClock extends Command<Match> {
  constructor(readonly matchId: string) {
    super();
  }
}

@CommandHandler(RunOutClock)
export class RunOutClockHandler implements ICommandHandler<RunOutClock> {
  constructor(private readonly writer: MatchWriter) {}

  execute({ matchId }: RunOutClock): Promise<Match> {
    return this.writer.act(matchId, undefined, (match) =>
      (runsOutAt(match) ?? Infinity) <= Date.now() ? { type: 'run-out' } : null,
    );
  }
}
