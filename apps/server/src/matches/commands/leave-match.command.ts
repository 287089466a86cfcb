import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Match } from '#match';
import { seatToAct } from '../access.js';
import { MatchWriter } from '../match-writer.js';
import type { Sender } from '../sender.js';

/** Cancels a match that is waiting, or resigns one that is being played. */
export class LeaveMatch extends Command<Match> {
  constructor(
    readonly matchId: string,
    readonly sender: Sender,
    readonly how: 'cancel' | 'resign',
  ) {
    super();
  }
}

@CommandHandler(LeaveMatch)
export class LeaveMatchHandler implements ICommandHandler<LeaveMatch> {
  constructor(private readonly writer: MatchWriter) {}

  execute({ matchId, sender, how }: LeaveMatch): Promise<Match> {
    return this.writer.act(matchId, sender.key, (match) => ({
      type: how,
      seat: seatToAct(match, sender.caller),
    }));
  }
}
