import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Action, Match, Refusal } from '#match';
import type { Sender } from '../../callers/sender.js';
import { type MatchCommand, MatchWriter } from '../match-writer.js';

/** The operator ends a match, waiting or running, with no result. */
export class CallOffMatch extends Command<Match | Refusal> implements MatchCommand {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
  ) {
    super();
  }

  actionOn(): Action {
    return { type: 'call-off', reason: 'called-off' };
  }
}

@CommandHandler(CallOffMatch)
export class CallOffMatchHandler implements ICommandHandler<CallOffMatch> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: CallOffMatch): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}
