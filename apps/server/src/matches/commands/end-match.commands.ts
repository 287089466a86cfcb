import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Action, isRefusal, type Match, type Refusal, type Rulebook } from '#match';
import type { Sender } from '../../http/sender.js';
import { seatToAct } from '../access.js';
import { type MatchCommand, MatchWriter } from '../match-writer.js';

/** Cancels a match that is waiting, or gives its seat back, or resigns one that is being played. */
export class LeaveMatch extends Command<Match | Refusal> implements MatchCommand {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly how: 'cancel' | 'resign',
  ) {
    super();
  }

  actionOn(match: Match, rulebook: Rulebook): Action | Refusal {
    const seat = seatToAct(match, this.sender.caller);
    if (isRefusal(seat)) return seat;
    // The answer to a resignation shows the last board, so without its rules nothing is stored.
    if (this.how === 'resign') rulebook.forBoard(match);
    return { type: this.how, seat };
  }
}

@CommandHandler(LeaveMatch)
export class LeaveMatchHandler implements ICommandHandler<LeaveMatch> {
  constructor(private readonly writer: MatchWriter) {}

  execute(command: LeaveMatch): Promise<Match | Refusal> {
    return this.writer.handle(command);
  }
}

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
